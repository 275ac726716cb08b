// The parts of which the two looks are drawn.
#pragma once

#include "look/board_view.h"

namespace snake {

// For a snake that is alone on the board.
Colour classicColourOf(const Snake& snake, Cell cell);
// As a line, or as one of several snakes.
void drawClassicSnake(Frame& frame, const BoardView& view, const Picture& picture, Side side);
// The dark, the ghost and the plan, over all the rest.
void drawClassicOverlays(Frame& frame, const BoardView& view, const Picture& picture);

// The solid look, from the bottom up.
void paintPlan(Canvas& canvas, const BoardView& view, const Picture& picture);
void paintGhost(Canvas& canvas, const BoardView& view, const Picture& picture);
// Every shadow must be painted before any snake.
void paintShadow(Canvas& canvas, const BoardView& view, const Picture& picture, Side side);
// Food is an apple, a bonus is a diamond, and poison is a toadstool.
void paintItem(Canvas& canvas, const BoardView& view, const Picture& picture, const Item& item);
void paintSnake(Canvas& canvas, const BoardView& view, const Picture& picture, Side side);
// A ring in the colour of its pair. It covers a snake that is passing through.
void paintPortal(Canvas& canvas, const BoardView& view, const Picture& picture,
                 const Portal& portal);
void paintDarkness(Canvas& canvas, const BoardView& view, const Picture& picture);
// The characters on items and portals, once the canvas is shown.
void writeOnItems(Canvas& canvas, const BoardView& view, const Picture& picture);

// The way that a head points. After a crash, that is at what it hit.
Direction facingOf(const Snake& snake, const Field& field);
// From -`most` to `most`. It looks like chance, but is the same in every frame.
int scatter(int seed, int most);

}  // namespace snake
