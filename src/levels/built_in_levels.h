#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/random.h"
#include "maze/algorithms.h"
#include "rules/board.h"

namespace snake {

// These two levels are generated from each seed.
inline constexpr std::string_view kMazeLevel = "maze";
inline constexpr std::string_view kRandomLevel = "random";
inline constexpr int kSmallestMazeLevel = 5;
inline constexpr int kSmallestRandomLevel = 8;

// The largest maze that fits the board, with corridors two cells wide.
Layout mazeLevel(Size board, Seed seed, const Algorithm& algorithm = classicAlgorithm());
// A maze level beside itself rotated by 180 degrees, with doors between, so that a duel is fair.
Layout twinMaze(const Layout& half);

std::vector<std::string_view> levelNames();
// Nothing for the maze and the random level, or for a name that is not built in.
std::optional<Layout> drawnLevel(std::string_view name);

// A symmetric level made of 2x2 blocks, so odd sides are rounded down. It has no narrow gap and no
// dead end, and always has a tour. Walls take up to `percentWalls` of it, as far as they fit.
// It is in random_level.cpp.
Layout randomLevel(Size board, Seed seed, int percentWalls = 20);

}  // namespace snake
