#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "rules/round.h"

namespace snake {

// What a program that steers means to do.
struct Plan {
    std::vector<Cell> route{};
    // The cells to which it may go from any cell, if it keeps to fixed ways. Either may be kNoCell.
    std::function<std::array<Cell, 2>(Cell)> exits{};
};

// All that a look needs to draw a board. It lasts no longer than what it was made of.
struct Picture {
    explicit Picture(const Round& round)
        : field(round.field()), snakes(round.snakes()), items(round.items()) {}

    const Board& board() const { return field.board(); }

    // Where to mark a snake's crash. The head that lived through a meeting stays in view.
    std::optional<Point> crashOf(const Snake& snake) const {
        if (!snake.hasCrashed()) {
            return std::nullopt;
        }
        const Cell cell = snake.loss().value_or(Loss()).cell;
        const bool isLivingHead = std::ranges::any_of(
            snakes, [&](const Snake& other) { return other.isAlive() && other.head() == cell; });
        return board().pointOf(isLivingHead ? snake.head() : cell);
    }

    const Field& field;
    std::span<const Snake> snakes;
    std::span<const Item> items;
    bool isRoundOver = false;
    std::optional<Side> winner;
    std::optional<Cell> justEaten;
    Plan plan;
};

}  // namespace snake
