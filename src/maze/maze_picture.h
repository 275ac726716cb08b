#pragma once

#include <string>

#include "maze/bit_grid.h"
#include "maze/maze.h"

namespace snake {

// A maze as text, three columns and two rows a cell:  *--*  *
//                                                     |><|..|
// Any part can be drawn alone, so a window costs the same whatever the size of the maze.
struct MazePicture {
    const Maze& maze;
    const BitGrid* unvisited = nullptr;  // shown as ><
    const BitGrid* way = nullptr;        // shown as ..

    Size size() const { return {3 * maze.size().width + 1, 2 * maze.size().height + 1}; }

    // Where the first of a cell's two characters stands.
    static Point placeOf(Point cell) { return {3 * cell.x + 1, 2 * cell.y + 1}; }

    // Appends `count` characters of one row, from `start`.
    void appendPart(std::string& text, Point start, int count) const;
    // Appends a whole row and a newline.
    void appendLine(std::string& text, int row) const;
};

}  // namespace snake
