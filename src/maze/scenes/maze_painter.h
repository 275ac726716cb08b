#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "look/theme.h"
#include "maze/scenes/maze_view.h"

namespace snake {

// A colour for a cell, and two characters that give it a shape where it is only two spaces.
struct MazeMark {
    Tint tint;
    std::string_view text = "  ";
};

// The solid look of a maze. Each call paints over those before it, and `show` comes last.
class MazePainter {
public:
    // Nothing for a cell that is left as it is.
    using Tints = std::function<std::optional<Tint>(Point cell)>;

    // It paints the walls and the floor. Unvisited cells are loose tiles, with no walls yet.
    MazePainter(Frame& frame, const MazeView& view, const MazePicture& picture, const Theme& theme);

    // Each joins neighbours that no wall parts: from wall to wall, or by a line along the middle.
    void flood(const Tints& tintOf) { join(tintOf, 0); }
    void line(const Tints& tintOf) { join(tintOf, view_.corridor() / 3); }

    void disc(Point cell, Tint tint);
    // It looks the way that it is heading.
    void face(Point cell, Direction heading, Tint tint);
    // It points out of the maze, through the wall below the cell.
    void arrow(Point cell, Tint tint);

    void show() { canvas_.show(); }
    // After that. Whether cells are too small for a shape, but have room for two characters.
    bool spellsOut() const { return spellsOut_; }
    void spell(Point cell, const MazeMark& mark);

private:
    // From the middle of a cell, `inset` from its walls, through one of them.
    Area through(Point cell, Direction side, int inset) const;
    Area floorOf(Point cell, int inset = 0) const;
    void join(const Tints& tintOf, int inset);

    const MazeView& view_;
    const Maze& maze_;
    Canvas canvas_;
    bool spellsOut_;
};

}  // namespace snake
