#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "rules/board.h"

namespace snake {

// The playable cells, which a tour must visit, and a table of their neighbours.
class Floor {
public:
    enum class Edges : std::uint8_t { closed, asOnTheBoard };

    Floor(const Board& board, Edges edges);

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

    // A square of four cells goes by its top left one.
    bool hasSquare(Cell topLeft) const;

private:
    std::span<const Cell> cells_;
    Size mapSize_;
    CellArray<std::array<Cell, 4>> around_;
};

}  // namespace snake
