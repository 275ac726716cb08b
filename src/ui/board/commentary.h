// All that is said about a game and depends on its kind: beside the board, on a card, and in print.
#pragma once

#include <optional>
#include <string>

#include "play/steerer.h"
#include "storage/scores.h"
#include "ui/board/panel.h"

namespace snake {

// What a scene knows about a game that the game does not.
struct GameFacts {
    Both<std::string> names{};   // of the players
    Both<std::string> labels{};  // of a duel's snakes
    bool hasPerson = false;      // who steers now, and is called "you"
    bool isOver = false;
    bool showsMoves = true;
    int speed = 1;                                  // in moves a second
    std::optional<Standing> standing{};             // if a person plays for a score
    std::optional<std::int64_t> lastMoveOfRound{};  // in a replay
    const Fault* fault = nullptr;
};

// Without its details and keys.
Panel panelOf(const LiveGame& game, const GameFacts& facts);
// For the end of a round or of the game. Without its keys.
Card cardOf(const LiveGame& game, const GameFacts& facts);

// What is printed after a game, with its line end: "Score: 7", or "Rounds won: 3 to 1".
std::string resultLine(const LiveGame& game, const Both<std::string>& names);
// How far it has come, in a few words: "stage 4, 3 lives, score 80".
std::string progressOf(const LiveGame& game);
// "**-"
std::string starsText(int stars);

}  // namespace snake
