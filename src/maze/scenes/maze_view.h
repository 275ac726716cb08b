#pragma once

#include "console/frame.h"
#include "look/card.h"
#include "look/viewport.h"
#include "maze/maze_picture.h"
#include "shell/settings.h"

namespace snake {

// Draws the part of a maze around one cell, in either look. A cell is two columns wide. A classic
// wall takes one column, and a solid one two.
class MazeView {
public:
    // The look that the player prefers, unless there is no colour or only the classic one fits.
    void chooseLook(const Settings& settings, Size maze, int columns);
    bool isSolid() const { return wallWidth_ == 2; }
    int wallWidth() const { return wallWidth_; }
    Size sizeOf(Size maze) const {
        return {(2 + wallWidth_) * maze.width + wallWidth_, 2 * maze.height + 1};
    }

    // The solid look is centred in the room.
    void draw(Frame& frame, Size room, const MazePicture& picture, Point focus);

    // These tell of the last drawing.
    Area area() const { return {corner_, viewport_.size()}; }
    Point placeOf(Point cell) const { return corner_ + inPicture(cell) - viewport_.origin(); }
    // The cell at a place, or the one to the right of a wall or below it.
    Point cellAt(Point place) const {
        const Point point = place - corner_ + viewport_.origin();
        return {point.x / (2 + wallWidth_), point.y / 2};
    }

private:
    Point inPicture(Point cell) const {
        return {(2 + wallWidth_) * cell.x + wallWidth_, 2 * cell.y + 1};
    }

    int wallWidth_ = 1;
    Point corner_;
    Viewport viewport_;
};

}  // namespace snake
