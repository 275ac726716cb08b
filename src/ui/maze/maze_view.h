#pragma once

#include "maze/maze_picture.h"
#include "platform/frame.h"
#include "ui/viewport.h"

namespace snake {

// Draws the part of a maze around one cell, from the top left of a frame.
class MazeView {
public:
    // In only so many of the frame's rows.
    void draw(int rows, Frame& frame, const MazePicture& picture, Point focus);

    // These tell of the last drawing.
    Size size() const { return viewport_.size(); }
    Point placeOf(Point cell) const { return MazePicture::placeOf(cell) - viewport_.origin(); }
    // The cell at a place, or the one to the right of a wall or below it.
    Point cellAt(Point place) const {
        return {(viewport_.origin().x + place.x) / 3, (viewport_.origin().y + place.y) / 2};
    }

private:
    Viewport viewport_;
};

}  // namespace snake
