#pragma once

#include <vector>

#include "maze/carver.h"

namespace snake {

// Makes every possible maze equally often. The maze starts as one cell, and then:
//  1. Start a walk at an unvisited cell.
//  2. Walk at random. Whenever the walk meets itself, erase the loop.
//  3. When it meets the maze, open the walls along it.
class WilsonCarver final : public Carver {
public:
    // The first cell does not bias the maze, and random walks reach the middle soonest.
    WilsonCarver(Size size, Seed seed) : Carver(size, seed), inWalk_(size) {
        current_ = {size.width / 2, size.height / 2};
        unvisited_.clear(current_);
    }

    bool isInWorkingSet(Point cell) const override { return inWalk_.test(cell); }

private:
    std::string_view carve() override {
        if (unvisited_.test(current_)) {
            return wander();
        }
        if (walk_.empty()) {
            return startWalk();
        }
        openWall(opposite(walk_.back()));
        stepBack();
        return "Opened a wall along the walk, from the maze back to where it began.";
    }

    std::string_view startWalk() {
        while (!unvisited_.test(start_)) {
            start_ =
                start_.x + 1 < maze_.size().width ? start_ + Point{1, 0} : Point{0, start_.y + 1};
        }
        current_ = start_;
        return "Began a new walk at the first cell that is not in the maze.";
    }

    std::string_view wander() {
        const Direction side = randomMove();
        const Point next = current_ + offsetOf(side);
        if (inWalk_.test(next)) {
            while (current_ != next) {
                stepBack();
            }
            return "The walk met itself: erased the loop.";
        }
        walk_.push_back(side);
        inWalk_.set(current_);
        current_ = next;
        return unvisited_.test(next) ? "Walked to a random neighbour." : "The walk met the maze.";
    }

    Direction randomMove() {
        while (true) {
            const Direction side = kDirections[static_cast<std::size_t>(random_.below(4))];
            if (maze_.size().contains(current_ + offsetOf(side))) {
                return side;
            }
        }
    }

    void stepBack() {
        current_ = current_ - offsetOf(walk_.back());
        walk_.pop_back();
        inWalk_.clear(current_);
    }

    Point start_;
    std::vector<Direction> walk_;  // the moves from the start to the current cell
    BitGrid inWalk_;               // the cells that those moves leave
};

}  // namespace snake
