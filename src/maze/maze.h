#pragma once

#include <array>
#include <cstddef>

#include "base/geometry.h"
#include "base/size_text.h"
#include "maze/bit_grid.h"

namespace snake {

inline constexpr SideLimits kMazeLimits{2, 10'000};

// Cells and the walls between them. The entrance and the exit are gaps in the outer wall.
class Maze {
public:
    // Every wall starts closed.
    explicit Maze(Size size) : size_(size), gaps_{BitGrid(size), BitGrid(size)} {}

    Size size() const { return size_; }

    bool isOpen(Point cell, Direction side) const {
        return gaps_[axisOf(side)].test(ownerOf(cell, side));
    }
    // To another cell, and so not out through the entrance or the exit.
    bool canStep(Point cell, Direction side) const {
        return isOpen(cell, side) && size_.contains(cell + offsetOf(side));
    }
    void open(Point cell, Direction side) { gaps_[axisOf(side)].set(ownerOf(cell, side)); }

    // A bit for each cell, set where its wall to the right, or else its wall below, is open.
    const BitGrid& gaps(Direction side) const { return gaps_[axisOf(side)]; }

    Point entrance() const { return gapInRow(0, Direction::up); }
    Point exit() const { return gapInRow(size_.height - 1, Direction::down); }

private:
    static std::size_t axisOf(Direction side) { return indexOf(side) / 2; }

    // A wall is stored once, with the cell to the left of it or above it.
    static constexpr std::array<Point, 4> kToOwner{{{-1, 0}, {0, 0}, {0, -1}, {0, 0}}};
    static Point ownerOf(Point cell, Direction side) { return cell + kToOwner[indexOf(side)]; }

    Point gapInRow(int row, Direction side) const {
        Point cell{0, row};
        while (cell.x + 1 < size_.width && !isOpen(cell, side)) {
            ++cell.x;
        }
        return cell;
    }

    Size size_;
    std::array<BitGrid, 2> gaps_;
};

}  // namespace snake
