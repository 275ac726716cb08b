#pragma once

#include "rules/duel.h"

namespace snake {

struct DuelStart {
    Both<Placing> placings;
    // False on a board that no half turn or reflection maps onto itself. One start may be better.
    bool isSymmetric = true;
};

// The board's own start and its image, where that leaves both snakes a clear run. Throws a Failure
// if there is no room for two snakes and a food.
DuelStart findDuelStart(const Board& board);

// Whether two snakes can start there: each on two neighbouring cells of its own, with one left for
// food.
bool canStartDuel(const Board& board, const Both<Placing>& placings);

}  // namespace snake
