#pragma once

#include "autopilot/duel/opponent.h"
#include "base/random.h"

namespace snake {

struct Temper {
    int movesAwake;    // on average, between two daydreams
    int longestDream;  // in moves
    bool isCareful;
};

// Heads for the food and never attacks. Now and then it daydreams and drives straight on, which
// gives a person a chance at the food. It always sees walls and itself.
//
// A careful one keeps out of small spaces. A careless one is made to be beaten: it does not see its
// rival's body while it dreams, loses interest in food when it is ahead, and follows its
// rival when it is behind.
class Forager final : public Opponent {
public:
    Forager(Temper temper, Seed seed) : temper_(temper), random_(seed) {}

    Direction chooseMove(const Duel& duel, Side side) override;

private:
    enum class Danger : std::uint8_t { none, rivalsHead, smallSpace, body, wall };

    Danger dangerOf(const Duel& duel, Side side, Cell target) const;

    Temper temper_;
    Random random_;
    int dreamLeft_ = 0;
};

}  // namespace snake
