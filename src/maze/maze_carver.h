#pragma once

#include "base/random.h"
#include "maze/bit_grid.h"
#include "maze/maze.h"

namespace snake {

// The algorithm of Amazing (Jack Hauber, in BASIC Computer Games), one wall at a time:
//  1. Choose the entrance at random in the top row. That cell is visited, and is current.
//  2. If the current cell has unvisited neighbours, open the wall to a random one and go there.
//  3. If not, go to the next visited cell in reading order, wrapping round, and try 2 again.
//  4. When every cell is visited, open an exit at random in the bottom row.
class MazeCarver {
public:
    // Takes step 1.
    MazeCarver(Size size, Seed seed);

    // Opens so many walls, or all that are left. The last one is the exit.
    void run(int steps);
    void step() { run(1); }

    int stepsLeft() const { return stepsLeft_; }
    bool isDone() const { return stepsLeft_ == 0; }
    const Maze& maze() const { return maze_; }
    const BitGrid& unvisited() const { return unvisited_; }
    Point current() const { return visited_.cellAt(current_); }

private:
    using Index = BitGrid::Index;

    void carve(int walls);
    static Direction anyOf(unsigned sides, Random& random);
    unsigned unvisitedSides(Index cell) const;
    Index nextCellToCarveFrom(Index cell) const;

    Maze maze_;
    BitGrid visited_;
    BitGrid unvisited_;  // not just the inverse: the margin is in neither
    Random random_;
    Index current_;
    int stepsLeft_;
};

Maze carveMaze(Size size, Seed seed);

}  // namespace snake
