// What a maze is like, in numbers.
#pragma once

#include "maze/maze_solver.h"

namespace snake {

// The entrance and the exit count as open sides.
struct MazeStats {
    int deadEnds = 0;   // cells with one open side
    int junctions = 0;  // cells with three or four
};

MazeStats statsOf(const Maze& maze);

// How many turnings off the solution are too deep to rule out at a glance: a quarter of
// the maze's width and height together, and at least two cells.
int countDeepWrongTurns(const Maze& maze, const MazeSolution& solution);

}  // namespace snake
