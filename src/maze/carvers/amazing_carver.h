#pragma once

#include "maze/carver.h"

namespace snake {

// The algorithm of Amazing (Jack Hauber, in BASIC Computer Games), one wall at a time:
//  1. Choose the entrance at random in the top row. That cell is visited, and is current.
//  2. If the current cell has unvisited neighbours, open the wall to a random one and go there.
//  3. If not, go to the next visited cell in reading order, wrapping round, and try 2 again.
//  4. When every cell is visited, open an exit at random in the bottom row.
class AmazingCarver final : public Carver {
public:
    AmazingCarver(Size size, Seed seed);

    // The cells at which step 3 can stop.
    bool isInWorkingSet(Point cell) const override;

private:
    using Index = BitGrid::Index;

    std::string_view carve() override;
    Index nextCellToCarveFrom(Index cell) const;

    BitGrid visited_;    // not just the inverse of unvisited_: the margin is in neither
    Index cell_;         // the current cell, as an index, which is faster to work with
    Sides choices_ = 0;  // the current cell's unvisited neighbours
};

}  // namespace snake
