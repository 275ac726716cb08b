// Where the snake starts in a level.
#pragma once

#include <optional>
#include <vector>

#include "rules/board.h"

namespace snake {

// The floor next to a point, not counting open edges: left, right, up, down. A head needs two such
// cells, and the first is the usual place of its tail.
std::vector<Point> floorBeside(const Board& board, Point point);

// The classic start, or else the first place with room for a head, in the largest open area.
std::optional<Point> defaultHead(const Board& board);

// The board's own tail, unless that shuts the head into a dead end.
Point tailFacingOut(const Board& board);

}  // namespace snake
