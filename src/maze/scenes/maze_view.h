#pragma once

#include <algorithm>

#include "console/frame.h"
#include "look/viewport.h"
#include "maze/maze_picture.h"
#include "shell/settings.h"

namespace snake {

// The part of a maze that is in view, and where that stands in a frame. The classic look is
// measured in characters, and the solid one in pixels.
class MazeView {
public:
    // The look that the player prefers, unless there is no colour or only the classic one fits.
    void chooseLook(const Settings& settings, Size maze, const Frame& frame);
    bool isSolid() const { return isSolid_; }
    // The characters that the whole maze takes, at the least.
    Size smallestSize() const;
    // The largest at which the whole maze fits, or else the smallest there is.
    int zoomIn(Size room) const;

    // The part round one cell. The solid look is as large as fits, and centred in the room.
    void place(Size room, Point focus);
    void drawClassic(Frame& frame, const MazePicture& picture) const;

    Area area() const;
    Point placeOf(Point cell) const;

    // For the solid look: the size of its canvas, the widths of a wall and of a corridor, and where
    // the floor of a cell starts.
    Size pixels() const { return viewport_.size(); }
    int wall() const { return wallAt(zoom_); }
    int corridor() const { return zoom_ - wall(); }
    Point pixelOf(Point cell) const { return inPicture(cell) - viewport_.origin(); }

    // The cells in view, and those that share a wall with them.
    template <typename Visitor>
    void forEachCell(Visitor visit) const {
        const Size pitch = isSolid_ ? Size{zoom_, zoom_} : Size{3, 2};
        const auto [left, top] = viewport_.origin();
        const int right = std::min((left + pixels().width) / pitch.width, maze_.width - 1);
        const int bottom = std::min((top + pixels().height) / pitch.height, maze_.height - 1);
        for (int y = std::max(top / pitch.height - 1, 0); y <= bottom; ++y) {
            for (int x = std::max(left / pitch.width - 1, 0); x <= right; ++x) {
                visit(Point{x, y});
            }
        }
    }

private:
    static constexpr int kSmallestZoom = 2;

    static int wallAt(int zoom) { return std::max((zoom + 1) / 5, 1); }
    Size pictureAt(int zoom) const;
    Point inPicture(Point cell) const {
        return isSolid_ ? zoom_ * cell + Point{wall(), wall()} : MazePicture::placeOf(cell);
    }

    bool isSolid_ = false;
    Abilities abilities_;
    Size maze_;
    int zoom_ = kSmallestZoom;  // the pixels of a corridor and one wall
    Point corner_;
    Viewport viewport_;
};

}  // namespace snake
