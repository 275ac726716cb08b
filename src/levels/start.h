// Where one snake starts in a level, and where two to four start in a duel.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "rules/layout_picture.h"
#include "rules/round.h"

namespace snake {

// The board's own tail, unless that shuts the head into a dead end.
Point tailFacingOut(const Board& board);

struct DuelStart {
    std::vector<Placing> placings;
    // True if the level marks both starts, or a half turn or reflection maps one onto each other.
    // Otherwise one may be better, and the snakes take turns at them.
    bool keepsSides = true;
};

// The two starts that the level marks. Without them, the board's own start and its images, where
// that leaves all snakes a clear run. Other snakes start far from those. Throws a Failure if there
// is no room for the snakes and a food.
DuelStart findDuelStart(const Board& board, std::size_t snakes = 2);

// Whether snakes can start there: each on two neighbouring cells of its own, with one left for
// food.
bool canStartDuel(const Board& board, std::span<const Placing> placings);

}  // namespace snake
