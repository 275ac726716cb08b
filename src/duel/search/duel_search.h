#pragma once

#include <optional>

#include "duel/search/opponent.h"
#include "duel/search/position_value.h"
#include "duel/search/way_to_food.h"

namespace snake {

// How one search is weakened into each level.
struct Skill {
    PlayStyle style;
    int depth;         // the most moves that it looks ahead
    int noise;         // the most that chance adds to the value of a move
    int lapsePercent;  // of moves, at which it stops thinking and drives straight on for a while
    int slipPercent;   // of the obstacles that it meets in a lapse, which it sees too late
};

// The computer's player in a duel: alpha-beta search with iterative deepening.
class DuelSearch final : public Opponent {
public:
    DuelSearch(const Skill& skill, Seed seed) : skill_(skill), random_(seed) {}

    Direction chooseMove(const Duel& duel, Side side) override;

private:
    bool lapses(const Duel& duel, Side side);

    Skill skill_;
    Random random_;
    int lapseLeft_ = 0;
    std::optional<WayToFood> wayToFood_;
};

}  // namespace snake
