#pragma once

#include <string_view>

#include "console/frame.h"

namespace snake {

inline constexpr int kBigTextRows = 5;

// These are for digits and the letters of SNAKE. A dot is one row high and one or two columns wide.
int columnsOfBigText(std::string_view text, int dotWidth);
void drawBigText(Frame& frame, Point corner, std::string_view text, int dotWidth, Shade shade);

}  // namespace snake
