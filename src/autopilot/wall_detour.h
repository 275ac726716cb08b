#pragma once

#include <deque>

#include "rules/game.h"

namespace snake {

// Among walls, the shortest path to the food often crosses a corridor and shuts off the tail, and
// the classic pilot circles while still short. This finds moves to the food that leave room to go
// on: with a hand on the wall, which leaves the other side of each corridor free, or else by the
// shortest path if that ends in a large space. Empty if there are none.
std::deque<Direction> detourToFood(const Game& game, const std::deque<Direction>& shortest);

}  // namespace snake
