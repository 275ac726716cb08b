// What the game and a bot say to each other: a line of JSON one way, a line of letters the other.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rules/duel.h"

namespace snake {

// All that a bot is told. Points are map positions, and a snake's head comes first.
struct Question {
    Size size;
    bool wraps = false;
    std::span<const Point> walls{};  // the inner ones
    std::vector<Point> snake{};
    Point food{};
    std::vector<Point> rival{};  // empty, and left out, unless there is a second snake
};

// The game must have food, and its board must outlive the question.
Question questionAbout(const Game& game);
Question questionAbout(const Duel& duel, Side side);
// With its line end.
std::string toJsonLine(const Question& question);

// Enough to visit every cell of the largest board.
inline constexpr std::size_t kLongestAnswer = 1'000'000;

// At least one move. Throws a Failure whose message goes on from "the bot".
std::vector<Direction> parseAnswer(std::string_view line);

}  // namespace snake
