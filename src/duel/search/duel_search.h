#pragma once

#include <optional>

#include "duel/search/opponent.h"
#include "duel/search/position_value.h"
#include "duel/search/sight.h"
#include "duel/search/way_to_food.h"

namespace snake {

// All levels use one search. These numbers weaken it.
struct Skill {
    PlayStyle style;
    int depth;         // the most moves that it looks ahead
    int noise;         // the most that chance adds to the value of a move
    int lapsePercent;  // of moves, at which a lapse starts: it goes straight on with no search
    int missPercent;   // of the obstacles that it meets in a lapse, which it does not avoid
};

// The computer's player: alpha-beta search with iterative deepening. Two snakes and one food are
// searched on bitboards, and any other round on a graph.
class DuelSearch final : public Opponent {
public:
    DuelSearch(const Skill& skill, Seed seed) : skill_(skill), random_(seed) {}

    Direction chooseMove(const Round& round, Side side) override;

private:
    bool lapses(const Round& round, Side side);

    Skill skill_;
    Random random_;
    int lapseLeft_ = 0;
    std::optional<WayToFood> wayToFood_;
    std::optional<Sight> sight_;
};

}  // namespace snake
