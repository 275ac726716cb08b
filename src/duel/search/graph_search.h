#pragma once

#include "duel/search/duel_search.h"

namespace snake {

// A move in any round of up to four snakes. It knows portals, poison, rests and all the foods.
Direction searchGraph(const Round& round, Side side, const Skill& skill, Sight& sight,
                      WayToFood& wayToFood, Random& random);

}  // namespace snake
