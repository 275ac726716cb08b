#pragma once

#include "look/board_view.h"

namespace snake {

// Food is an apple, a bonus is a diamond, and poison is a toadstool.
void paintItem(Canvas& canvas, const BoardView& view, const Picture& picture, const Item& item);
Tint tintOfPortal(const Portal& portal);
// A ring in the colour of its pair. It covers a snake that is passing through.
void paintPortal(Canvas& canvas, const BoardView& view, const Picture& picture,
                 const Portal& portal);
// The characters on those, once the canvas is shown.
void writeOnItems(Canvas& canvas, const BoardView& view, const Picture& picture);

}  // namespace snake
