#pragma once

#include "look/board_view.h"

namespace snake {

// Every shadow must be painted before any snake.
void paintShadow(Canvas& canvas, const BoardView& view, const Picture& picture, Side side);
void paintSnake(Canvas& canvas, const BoardView& view, const Picture& picture, Side side);

// The way that a head points. After a crash, that is at what it hit.
Direction facingOf(const Snake& snake, const Field& field);

// From -`most` to `most`. It looks like chance, but is the same in every frame.
int scatter(int seed, int most);

}  // namespace snake
