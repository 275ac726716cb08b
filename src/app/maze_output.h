// A maze's way out of the program, with progress shown for a large one.
#pragma once

#include <string>

#include "maze/maze_picture.h"
#include "ui/loop.h"

namespace snake {

// Work on fewer cells is over before a progress bar could be read.
inline constexpr int kCellsWorthProgress = 2'000'000;

void printMaze(const MazePicture& picture, Loop& loop);

// As SVG if the name ends in .svg, and otherwise as text.
void saveMaze(const MazePicture& picture, const std::string& name, Loop& loop);

}  // namespace snake
