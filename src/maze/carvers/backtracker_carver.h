#pragma once

#include <vector>

#include "maze/carver.h"

namespace snake {

// A depth-first search from the entrance:
//  1. If the current cell has unvisited neighbours, open the wall to a random one and go there.
//  2. If not, go back one cell along the way that led here.
class BacktrackerCarver final : public Carver {
public:
    BacktrackerCarver(Size size, Seed seed) : Carver(size, seed), onStack_(size) {
        unvisited_.clear(current_);
    }

    bool isInWorkingSet(Point cell) const override { return onStack_.test(cell); }

private:
    std::string_view carve() override {
        if (const Sides choices = unvisitedSides(); choices != 0) {
            const Direction side = randomSideOf(choices);
            openWall(side);
            stack_.push_back(side);
            onStack_.set(current_);
            current_ = current_ + offsetOf(side);
            return "Opened the wall to a random unvisited neighbour, and went there.";
        }
        current_ = current_ - offsetOf(stack_.back());
        stack_.pop_back();
        onStack_.clear(current_);
        return "No unvisited neighbour: went back one cell along the stack.";
    }

    std::vector<Direction> stack_;  // the moves from the entrance to the current cell
    BitGrid onStack_;
};

}  // namespace snake
