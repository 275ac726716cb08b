#pragma once

#include <utility>
#include <vector>

#include "maze/carver.h"

namespace snake {

// Grows outwards from the entrance. The frontier is the unvisited cells beside the maze.
//  1. Take a random cell out of the frontier.
//  2. Open the wall to a random one of its visited neighbours.
//  3. Add its unvisited neighbours to the frontier.
class PrimCarver final : public Carver {
public:
    PrimCarver(Size size, Seed seed) : Carver(size, seed), inFrontier_(size) {
        unvisited_.clear(current_);
        widenFrontier();
    }

    bool isInWorkingSet(Point cell) const override { return inFrontier_.test(cell); }
    bool jumpsAbout() const override { return true; }

private:
    std::string_view carve() override {
        const int place = random_.below(static_cast<int>(frontier_.size()));
        current_ = std::exchange(frontier_[static_cast<std::size_t>(place)], frontier_.back());
        frontier_.pop_back();
        inFrontier_.clear(current_);
        openWall(randomSideOf(visitedSides()));
        widenFrontier();
        return "Joined a random frontier cell to the maze. Its new neighbours are frontier.";
    }

    Sides visitedSides() const {
        Sides inside = 0;
        for (const Direction side : kDirections) {
            inside |= static_cast<Sides>(maze_.size().contains(current_ + offsetOf(side)))
                      << indexOf(side);
        }
        return inside & ~unvisitedSides();
    }

    void widenFrontier() {
        for (const Direction side : kDirections) {
            const Point cell = current_ + offsetOf(side);
            if (unvisited_.test(cell) && !inFrontier_.test(cell)) {
                frontier_.push_back(cell);
                inFrontier_.set(cell);
            }
        }
    }

    std::vector<Point> frontier_;
    BitGrid inFrontier_;
};

}  // namespace snake
