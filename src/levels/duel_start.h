#pragma once

#include "rules/duel.h"

namespace snake {

struct DuelStart {
    Both<Placing> placings;
    // False on a board that no turn or mirror maps onto itself. There one end may be the better.
    bool isSymmetric = true;
};

// The board's own start and its image, where that leaves both snakes a clear run. Throws a Failure
// if there is no room for two snakes and a food.
DuelStart findDuelStart(const Board& board);

// Whether two snakes can start so: each on two neighbouring cells of its own, with one left for
// food.
bool canStartDuel(const Board& board, const Both<Placing>& placings);

}  // namespace snake
