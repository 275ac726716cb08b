#pragma once

#include <functional>

#include "maze/maze.h"

namespace snake {

// The one way from the entrance's cell to the exit's.
struct MazeSolution {
    BitGrid cells;
    int steps = 0;
};

// The right-hand wall follower walks a perfect maze without a stack. A step onto a marked cell is a
// step back out of a dead end, and takes the mark off the cell left.
inline MazeSolution solve(const Maze& maze) {
    MazeSolution solution{BitGrid(maze.size())};
    const Point exit = maze.exit();
    Point cell = maze.entrance();
    solution.cells.set(cell);
    for (Direction heading = Direction::down; cell != exit;) {
        heading = turnedRight(heading);
        while (!maze.canStep(cell, heading)) {
            heading = turnedLeft(heading);
        }
        const Point next = cell + offsetOf(heading);
        if (solution.cells.test(next)) {
            solution.cells.clear(cell);
            --solution.steps;
        } else {
            solution.cells.set(next);
            ++solution.steps;
        }
        cell = next;
    }
    return solution;
}

// Visits each cell of the solution in order, with the side by which the way leaves it.
inline void followSolution(const Maze& maze, const MazeSolution& solution,
                           const std::function<void(Point, Direction)>& visit) {
    Point cell = maze.entrance();
    Direction heading = Direction::down;
    for (int step = 0; step < solution.steps; ++step) {
        heading = turnedRight(heading);
        while (!maze.canStep(cell, heading) || !solution.cells.test(cell + offsetOf(heading))) {
            heading = turnedLeft(heading);
        }
        visit(cell, heading);
        cell = cell + offsetOf(heading);
    }
    visit(cell, Direction::down);
}

}  // namespace snake
