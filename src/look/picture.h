#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "look/theme.h"
#include "rules/round.h"

namespace snake {

enum class Tone : std::uint8_t { plain, good, bad };

// What a program that steers means to do.
struct Plan {
    std::vector<Cell> route{};
    // The cells to which it may go from any cell, if it keeps to fixed ways. Either may be kNoCell.
    std::function<std::array<Cell, 2>(Cell)> exits{};
    // With fixed ways: the next cell after each, on a tour that it could take after its route.
    std::function<CellArray<Cell>()> tour{};
};

// What the solid look shows between two moves, and just after the last. By default all is at rest.
struct Motion {
    static constexpr int kCrashFrames = 10;
    static constexpr int kConfettiFrames = 24;

    struct Swallow {
        Side side;
        int place;  // in the body, from the head
    };

    struct Popup {
        Cell cell;
        std::string text;
        int rise;  // in rows
    };

    int lag = 0;                   // the pixels that each snake has still to glide
    std::vector<Cell> oldHeads{};  // before the last move, for each snake
    std::vector<Cell> oldTails{};
    std::vector<Swallow> swallows{};
    std::vector<Popup> popups{};
    std::vector<int> framesGone{};  // for each snake, since it was taken off the field
    bool isWallLit = false;
    int endFrame = kConfettiFrames;  // since the round ended
};

// Where not all of the board is to be seen.
struct Darkness {
    std::function<int(Cell)> light;  // from 0 to 100
    std::function<bool(Cell)> wasSeen;
};

// The snake of another game on the same board. Nothing meets it.
struct Ghost {
    const Snake* snake = nullptr;
    Cell oldTail = kNoCell;  // before its last move, if it has just made one
};

// All that a look needs to draw a board. It lasts no longer than what it was made of.
struct Picture {
    explicit Picture(const Round& round)
        : field(round.field()),
          snakes(round.snakes()),
          items(round.items()),
          outcomes(round.outcomes()),
          moves(round.moves()) {}

    const Board& board() const { return field.board(); }
    bool isEmpty(Cell cell) const {
        return field.isFree(cell) && std::ranges::count(items, cell, &Item::cell) == 0;
    }

    // The outer walls are always lit.
    bool isLit(Cell cell) const {
        return !darkness || isRoundOver || darkness->light(cell) > 0 ||
               !board().isInside(board().pointOf(cell));
    }

    // A wall in the dark that was seen before.
    bool isRemembered(Cell cell) const {
        return darkness && field.isWall(cell) && darkness->wasSeen(cell);
    }

    // Where to mark a snake's crash. The head that lived through a meeting stays in view.
    std::optional<Point> crashOf(const Snake& snake) const {
        if (!snake.hasCrashed() || snake.isGone()) {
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
    std::span<const Outcome> outcomes;  // of the last move
    std::int64_t moves;
    bool isRoundOver = false;
    Tone tone = Tone::plain;  // of the round's end
    Scenery scenery;
    std::optional<Darkness> darkness;
    Ghost ghost;
    Plan plan;
    Motion motion;
};

// A board to show in a menu.
struct Preview {
    // The function keeps alive what the picture is made of.
    std::function<Picture()> picture;
    // For a board in play: makes a move, and gives the moves a second.
    std::function<double()> step{};
};

}  // namespace snake
