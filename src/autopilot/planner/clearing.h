// A food off the circuit can be taken in only by a detour whose two ends are free at one time. A
// long snake may never leave them so. Then it keeps off the cells near the food for a lap or more,
// until the free cells there reach a single stretch of the circuit at both ends.
#pragma once

#include "levels/tour/floor.h"
#include "rules/game.h"

namespace snake {

// A toll for each cell to be kept clear, by the laps that the snake has waited. `slack` is how many
// cells of the circuit are free. There are no tolls in the first lap.
CellArray<int> tollsNearFood(const Game& game, const Floor& floor, int laps, int slack);

}  // namespace snake
