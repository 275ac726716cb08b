#pragma once

#include <functional>

#include "maze/maze.h"

namespace snake {

// The one way from the entrance's cell to the exit's.
struct MazeSolution {
    BitGrid cells;
    int steps = 0;
};

MazeSolution solve(const Maze& maze);

// Visits each cell of the solution in order, with the side by which the way leaves it.
void followSolution(const Maze& maze, const MazeSolution& solution,
                    const std::function<void(Point, Direction)>& visit);

}  // namespace snake
