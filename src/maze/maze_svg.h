#pragma once

#include <string>

#include "maze/maze_picture.h"

namespace snake {

// A maze as an SVG that fills one page, A4 or Letter. It comes in parts, one for each line of the
// grid, so that a large one need not be held whole.
struct MazeSvg {
    MazePicture picture;

    int partCount() const;
    void appendPart(std::string& text, int part) const;
};

}  // namespace snake
