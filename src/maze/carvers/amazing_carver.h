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
    // Step 1. Carver has chosen the entrance, and takes step 4 too.
    AmazingCarver(Size size, Seed seed) : Carver(size, seed), visited_(size) {
        unvisited_.clear(current_);
        visited_.set(current_);
    }

    // The cells at which step 3 can stop.
    bool isInWorkingSet(Point cell) const override {
        return visited_.test(cell) && unvisited_.sidesSet(cell) != 0;
    }

private:
    std::string_view carve() override {
        // Step 3, straight to the first cell at which step 2 can go on.
        const bool isStuck = unvisitedSides() == 0;
        if (isStuck) {
            current_ = visited_.nextCellBeside(unvisited_, current_);
        }
        // Step 2.
        const Direction side = randomSideOf(unvisitedSides());
        openWall(side);
        current_ = current_ + offsetOf(side);
        visited_.set(current_);
        return isStuck
                   ? "Stuck: went on in reading order to a cell that can branch, and carved there."
                   : "Opened the wall to a random unvisited neighbour, and went there.";
    }

    BitGrid visited_;  // not just the inverse of unvisited_: the margin is in neither
};

}  // namespace snake
