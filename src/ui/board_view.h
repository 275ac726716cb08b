#pragma once

#include "game/game.h"
#include "platform/frame.h"
#include "ui/viewport.h"

namespace snake {

// Draws a game's map from the top left of a frame.
class BoardView {
public:
    // What is pointed out on a screen, but not in print.
    struct Marks {
        bool crash = false;
        bool head = false;
    };

    // A wide view gives each cell two columns, which is about square.
    explicit BoardView(bool wide) : columnsPerCell_(wide ? 2 : 1) {}

    // The characters that the whole map takes.
    Size roomFor(Size board) const;

    // Draws as much as fits in `room`, following the head. Returns the columns used.
    int draw(Frame& frame, const Game& game, Size room, Marks marks);

private:
    int columnsPerCell_;
    Viewport viewport_;
};

}  // namespace snake
