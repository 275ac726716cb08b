#pragma once

#include <string_view>

#include "base/random.h"
#include "rules/board.h"

namespace snake {

inline constexpr std::string_view kRandomLevel = "random";
inline constexpr int kSmallestRandomLevel = 8;

// A symmetric level made of 2x2 blocks, so odd sides are rounded down. It has no narrow gap and no
// dead end, and always has a tour. Walls take up to `percentWalls` of it, as far as they fit.
Layout randomLevel(Size board, Seed seed, int percentWalls = 20);

}  // namespace snake
