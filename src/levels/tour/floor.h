#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "rules/board.h"

namespace snake {

// The playable cells, which a tour must visit, and a table of their neighbours. Portals are walls
// here, so floor that they join may be in several parts.
class Floor {
public:
    enum class Edges : std::uint8_t { closed, asOnTheBoard };

    Floor(const Board& board, Edges edges)
        : cells_(board.playableCells()), mapSize_(board.mapSize()), around_(mapSize_.area()) {
        for (const Cell cell : board.reachableCells()) {
            for (const Direction direction : kDirections) {
                const Cell next = edges == Edges::closed ? cell + board.cellAt(offsetOf(direction))
                                                         : board.neighbour(cell, direction);
                around_[cell][indexOf(direction)] = board.isPlayable(next) ? next : kNoCell;
            }
        }
    }

    std::span<const Cell> cells() const { return cells_; }
    int size() const { return static_cast<int>(cells_.size()); }
    Size mapSize() const { return mapSize_; }

    // The playable neighbours by direction, with kNoCell where there is none. `cell` itself may lie
    // in a dead end.
    const std::array<Cell, 4>& around(Cell cell) const { return around_[cell]; }
    Cell neighbour(Cell cell, Direction direction) const {
        return around_[cell][indexOf(direction)];
    }
    bool areNeighbours(Cell one, Cell other) const {
        return std::ranges::find(around(one), other) != around(one).end();
    }

    // The square of 2x2 cells with this top left cell, clockwise.
    std::array<Cell, 4> squareAt(Cell topLeft) const {
        const Cell below = topLeft + mapSize_.width;
        return {topLeft, topLeft + 1, below + 1, below};
    }
    // Whether that is all floor.
    bool hasSquare(Cell topLeft) const {
        const Cell below = topLeft + mapSize_.width;
        return neighbour(topLeft, Direction::right) == topLeft + 1 &&
               neighbour(topLeft, Direction::down) == below &&
               neighbour(below, Direction::right) == below + 1;
    }

    // 0 or 1, as on a chessboard.
    int colourOf(Cell cell) const { return (cell % mapSize_.width + cell / mapSize_.width) % 2; }

private:
    std::span<const Cell> cells_;
    Size mapSize_;
    CellArray<std::array<Cell, 4>> around_;
};

}  // namespace snake
