// What the game and a bot say to each other: a line of JSON one way, a line of letters the other.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rules/round.h"
#include "twists/twists.h"

namespace snake {

// All that a bot is told, with its line end. The round must have food.
std::string questionLine(const Round& round, Side side, const Mix& mix = {});

// Enough to visit every cell of the largest board.
inline constexpr std::size_t kLongestAnswer = 1'000'000;

// At least one move. Throws a Failure whose message goes on from "the bot".
std::vector<Direction> parseAnswer(std::string_view line);

}  // namespace snake
