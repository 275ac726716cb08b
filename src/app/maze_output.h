// A maze's way out of the program, with progress shown for a large one.
#pragma once

#include <string>

#include "console/host.h"
#include "core/maze_carver.h"
#include "core/maze_picture.h"

namespace snake {

void finishCarving(MazeCarver& carver, Host& host);

void printMaze(const MazePicture& picture, Host& host);

// As SVG if the name ends in .svg, and otherwise as text.
void saveMaze(const MazePicture& picture, const std::string& name, Host& host);

}  // namespace snake
