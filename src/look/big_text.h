#pragma once

#include <string_view>

#include "look/canvas.h"

namespace snake {

// These are for digits and the letters of SNAKE. A dot is a square of `scale` pixels.
Size sizeOfBigText(std::string_view text, int scale);
// Its colour runs from `top` down to `bottom`.
void paintBigText(Canvas& canvas, Point corner, std::string_view text, int scale, Tint top,
                  Tint bottom);

}  // namespace snake
