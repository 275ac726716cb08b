#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "base/interface.h"
#include "base/random.h"
#include "maze/maze.h"

namespace snake {

// Makes a perfect maze a step at a time, so that it can be watched. Every carver first opens an
// entrance at random in the top row, and last an exit at random in the bottom row. What lies
// between is the algorithm: see carvers/.
class Carver : public Interface {
public:
    void step();
    // Takes so many steps, or all that are left.
    void run(int steps);

    bool isDone() const { return wallsLeft_ == 0; }
    double shareDone() const { return 1 - static_cast<double>(wallsLeft_) / maze_.size().area(); }
    const Maze& maze() const { return maze_; }

    // These are for showing the carver at work.
    const BitGrid& unvisited() const { return unvisited_; }
    Point current() const { return current_; }
    virtual bool isInWorkingSet(Point cell) const = 0;
    // Whether one step says nothing of where the next will be, so that a view cannot follow.
    virtual bool jumpsAbout() const { return false; }
    std::string_view whatStepDid() const { return whatStepDid_; }

protected:
    Carver(Size size, Seed seed);

    // One step of the algorithm, which opens at most one wall. Returns a line on what it did.
    virtual std::string_view carve() = 0;

    // Opens a wall of the current cell, and visits the cells on both sides.
    void openWall(Direction side) {
        maze_.open(current_, side);
        unvisited_.clear(current_);
        unvisited_.clear(current_ + offsetOf(side));
        --wallsLeft_;
    }

    Sides unvisitedSides() const { return unvisited_.sidesSet(current_); }

    // Each side is as likely. The set must not be empty.
    Direction randomSideOf(Sides sides) {
        return kPicks[sides][static_cast<std::size_t>(random_.below(kDraws))];
    }

    Maze maze_;
    BitGrid unvisited_;
    Random random_;
    Point current_;
    int wallsLeft_;  // to open: one fewer than the maze has cells, and then the exit

private:
    // One draw below 12 picks evenly among one, two, three or four sides.
    static constexpr int kDraws = 12;
    // For each set of sides, the one that each draw picks. A table is faster than branches, which
    // the processor cannot predict here.
    using Picks = std::array<std::array<Direction, kDraws>, 16>;
    static const Picks kPicks;

    std::string_view whatStepDid_ = "Opened the entrance, at random in the top row.";
};

}  // namespace snake
