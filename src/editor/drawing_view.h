// A drawing on the screen, in either look. Each cell covers whole characters, so that the mouse can
// point at every one.
#pragma once

#include <functional>
#include <span>

#include "editor/drawing.h"
#include "look/board_view.h"

namespace snake {

class DrawingView {
public:
    // A character to show on a cell of wall or floor, or 0.
    using Marks = std::function<char(Point)>;

    // As large as fits in the room. If it is still too large, the part round `focus`.
    void place(Size map, Point focus, Area room, Style style);
    Area area() const { return view_.area(); }
    // The cell at a place in the window. It may lie outside the map.
    Point cellAt(Point place) const;

    // The first cursor is the person's, and the others are its images or the start of a stroke.
    void draw(Frame& frame, const Drawing& drawing, const Marks& marks,
              std::span<const Point> cursors) const;

private:
    void drawClassic(Frame& frame, const Drawing& drawing, const Marks& marks,
                     std::span<const Point> cursors) const;
    void paintCell(Canvas& canvas, const Drawing& drawing, Point point) const;

    BoardView view_;
    Size cell_{1, 1};  // in characters
};

}  // namespace snake
