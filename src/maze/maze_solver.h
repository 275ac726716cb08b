#pragma once

#include "maze/maze.h"

namespace snake {

// The one way from the entrance's cell to the exit's.
struct MazeSolution {
    BitGrid cells;
    int steps = 0;
};

MazeSolution solve(const Maze& maze);

}  // namespace snake
