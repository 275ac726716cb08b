#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/random.h"
#include "rules/board.h"

namespace snake {

// The letter of each move, in the order of Direction.
inline constexpr std::string_view kMoveLetters = "adws";

constexpr Direction moveFor(char letter) {
    return kDirections.at(kMoveLetters.find(letter));
}

// All that is needed to play a game again, with no random generator.
struct Recording {
    // A game is recorded up to this move, which keeps its file small enough to read back.
    static constexpr std::int64_t kMostMoves = 40'000'000;

    struct Meal {
        Point food;
        std::size_t firstMove = 0;  // of those made while the food lay there

        friend bool operator==(const Meal&, const Meal&) = default;
    };

    Layout layout{};
    std::optional<Seed> seed{};
    std::vector<Meal> meals{};
    std::string moves{};

    Direction move(std::size_t index) const { return moveFor(moves.at(index)); }

    friend bool operator==(const Recording&, const Recording&) = default;
};

}  // namespace snake
