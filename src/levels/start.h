// Where one snake starts in a level, and where two start in a duel.
#pragma once

#include <array>

#include "rules/layout_picture.h"
#include "rules/round.h"

namespace snake {

// The board's own tail, unless that shuts the head into a dead end.
Point tailFacingOut(const Board& board);

using TwoStarts = std::array<Placing, 2>;

struct DuelStart {
    TwoStarts placings;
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
bool canStartDuel(const Board& board, const TwoStarts& placings);

}  // namespace snake
