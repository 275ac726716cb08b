#pragma once

#include "core/game.h"
#include "core/random.h"

namespace snake {

// One game from start to end, with its food drawn from a seed.
class Round {
public:
    Round(const SharedBoard& board, Seed seed);

    Game::Outcome step(Direction direction);

    const Game& game() const { return game_; }
    Seed seed() const { return seed_; }

private:
    void layFood();

    Game game_;
    Seed seed_;
    Random random_;
};

}  // namespace snake
