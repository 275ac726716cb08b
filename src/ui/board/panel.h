#pragma once

#include <optional>
#include <string>
#include <vector>

#include "platform/frame.h"
#include "play/steerer.h"

namespace snake {

// What stands beside the board, or on it. Only the headline may be wider than `kWidth`.
struct Panel {
    static constexpr int kWidth = 16;
    static constexpr int kKeyWidth = 5;

    struct Line {
        std::string text;
        Colour colour = Colour::plain;
    };

    std::vector<std::string> headline{};
    std::string status{};
    std::string note{};
    std::string banner{};         // on the outer wall
    std::vector<Line> picture{};  // in place of the board
    std::optional<Seed> seed{};
    std::vector<std::string> keys{};  // besides those of every game
    std::vector<std::string> keysAtEnd{};
    int width = kWidth;
};

// What a scene knows about a game that the game does not.
struct PanelFacts {
    Both<std::string> names{};   // of the players
    Both<std::string> labels{};  // of a duel's snakes
    bool isOver = false;
    bool hasLines = false;
    std::optional<int> best{};                      // if a person plays for a score
    std::optional<std::int64_t> lastMoveOfRound{};  // in a replay
    const Fault* fault = nullptr;
};

// The part of the panel that depends on the kind of game.
Panel panelOf(const LiveGame& game, const PanelFacts& facts);

// What is printed after a game, with its line end: "Score: 7", or "Rounds won: 3 to 1".
std::string resultLine(const LiveGame& game, const Both<std::string>& names);

}  // namespace snake
