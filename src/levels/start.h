// Where one snake starts in a level, and where two start in a duel.
#pragma once

#include <optional>
#include <vector>

#include "rules/board.h"
#include "rules/duel.h"

namespace snake {

// The floor next to a point, not counting open edges: left, right, up, down. A head needs two such
// cells, and the first is the usual place of its tail.
std::vector<Point> floorBeside(const Board& board, Point point);

// The classic start, or else the first place with room for a head, in the largest open area.
std::optional<Point> defaultHead(const Board& board);

// The board's own tail, unless that shuts the head into a dead end.
Point tailFacingOut(const Board& board);

struct DuelStart {
    Both<Placing> placings;
    // True if the level marks both starts, or a half turn or reflection maps one onto the other.
    // Otherwise one may be better, and the snakes take turns at them.
    bool keepsSides = true;
};

// The two starts that the level marks. Without them, the board's own start and its image, where
// that leaves both snakes a clear run. Throws a Failure if there is no room for two snakes and a
// food.
DuelStart findDuelStart(const Board& board);

// Whether two snakes can start there: each on two neighbouring cells of its own, with one left for
// food.
bool canStartDuel(const Board& board, const Both<Placing>& placings);

}  // namespace snake
