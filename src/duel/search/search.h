// The two searches with which an opponent chooses its move.
#pragma once

#include <cstdint>

#include "base/random.h"
#include "duel/search/way_to_food.h"
#include "rules/round.h"

namespace snake {

enum class PlayStyle : std::uint8_t {
    forager,  // it sees only the food and its own safety
    hunter,   // it also takes territory, and shuts its rival in
    bold,     // it also chases a shorter rival, and at equal length risks a draw for a square
};

// All levels search alike. These numbers weaken the search.
struct Skill {
    PlayStyle style;
    int depth;         // the most moves that it looks ahead
    int noise;         // the most that chance adds to the value of a move
    int lapsePercent;  // of moves, at which a lapse starts: it goes straight on with no search
    int missPercent;   // of the obstacles that it meets in a lapse, which it does not avoid
};

// A move for two snakes and one food, on a board to which play has added nothing.
Direction searchDuel(const Round& round, Side side, const Skill& skill, WayToFood& wayToFood,
                     Random& random);

// A move in any round of up to four snakes. It knows portals, poison, rests and all the foods.
class Sight;
Direction searchGraph(const Round& round, Side side, const Skill& skill, Sight& sight,
                      WayToFood& wayToFood, Random& random);

}  // namespace snake
