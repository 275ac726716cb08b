// A maze's way out of the program, with progress shown for a large one.
#pragma once

#include <string>

#include "maze/print/maze_pages.h"
#include "ui/loop.h"

namespace snake {

// Work on fewer cells is over before a progress bar could be read.
inline constexpr int kCellsWorthProgress = 2'000'000;

struct MazeFile {
    std::string name;  // its ending chooses the format
    const Paper* paper = nullptr;

    // The one that was named, or else the usual one for the format.
    const Paper& paperInUse() const;
};

void printMaze(const MazeDrawing& drawing, Loop& loop);
void saveMaze(const MazeDrawing& drawing, const std::string& caption, const MazeFile& file,
              Loop& loop);
void saveBook(const Book& book, const MazeFile& file, Loop& loop, bool showsProgress);

// Empty unless the cells would be too small to print.
std::string smallCellWarning(Size maze, const MazeFile& file);

// What /stats prints.
std::string statsText(const Maze& maze);

}  // namespace snake
