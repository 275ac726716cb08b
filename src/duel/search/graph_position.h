#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "duel/search/sight.h"
#include "duel/search/territory.h"
#include "look/theme.h"

namespace snake {

template <typename T>
using PerSnake = std::array<T, kMostSnakes>;

// Any round as the search sees it. Each square has the move at which it opens, so tails move by
// themselves, and a snake that is not searched can be left as it lies. Moves count from the root.
class GraphPosition {
public:
    struct Head {
        Square square = kNoSquare;  // none if the snake is out, or out of sight
        int move = 0;               // after which it stands there
        int length = 0;
        int growthLeft = 0;
        int meals = 0;  // since the root
    };

    // One snake's part of the Voronoi partition.
    struct Share {
        int squares = 0;
        Territory::Room room = Territory::Room::ample;
        Square food = kNoSquare;  // the nearest that it can win
        int moveOfMeal = 0;
    };

    GraphPosition(const Round& round, const Sight& sight);

    const Head& head(Side side) const { return heads_[side]; }
    bool isBeside(Side side, Square square) const {
        return std::ranges::count(sight_->neighbours(head(side).square), square) > 0;
    }
    bool isOpen() const;
    // The squares that a snake can enter with its next move.
    Targets targets(Side side) const;
    // True if the snake has eaten.
    bool advance(Side side, Square target);
    void putOut(Side side) { heads_[side].square = kNoSquare; }
    // Flood fills from all heads, which start with that move or else when the head is there. A
    // square that two reach at once goes to the longer, and at equal length to `viewer` if it
    // `winsTies`.
    PerSnake<Share> divide(Side viewer, bool winsTies, int firstMove) const;

private:
    template <typename T>
    using PerSquare = std::array<T, Sight::kSquares>;

    const Sight* sight_;
    PerSnake<Head> heads_{};
    PerSquare<std::int16_t> opensAt_{};
    PerSquare<std::uint8_t> owners_{};  // of the bodies, from 1
    PerSquare<std::uint8_t> meals_{};   // 1 more than the cells that a food adds
};

}  // namespace snake
