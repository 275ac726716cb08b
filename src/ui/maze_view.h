#pragma once

#include <string_view>

#include "maze/maze_picture.h"
#include "platform/frame.h"
#include "ui/viewport.h"

namespace snake {

// Draws the part of a maze around one cell, from the top left of a frame.
class MazeView {
public:
    // The caption, unless empty, stands below the maze.
    void draw(Frame& frame, const MazePicture& picture, Point focus, std::string_view caption);

    // Where in the frame a cell was last drawn.
    Point placeOf(Point cell) const { return MazePicture::placeOf(cell) - viewport_.origin(); }

private:
    Viewport viewport_;
};

}  // namespace snake
