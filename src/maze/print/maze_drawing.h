// One maze in a box on a page: its walls, its start and finish, and perhaps its solution.
#pragma once

#include "base/progress.h"
#include "maze/maze_solver.h"
#include "maze/print/page_canvas.h"

namespace snake {

struct MazeFrame {
    Area box;
    int labelSize = 0;  // of the words Start and Finish, for which room is left inside the box
    bool isTurned = false;
};

// The largest cell with which a maze fits.
int cellSizeIn(const MazeFrame& frame, Size maze);

struct MazeDrawing {
    const Maze& maze;
    const MazeSolution* solution = nullptr;
    int number = 0;  // tells apart the mazes of one file
};

void drawMaze(PageCanvas& canvas, const MazeDrawing& drawing, const MazeFrame& frame,
              const OnProgress& progress);

}  // namespace snake
