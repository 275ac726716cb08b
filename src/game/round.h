#pragma once

#include <optional>

#include "base/random.h"
#include "game/game.h"
#include "game/recording.h"

namespace snake {

// One game from start to end, with its food drawn from a seed.
class Round {
public:
    Round(const SharedBoard& board, Seed seed, bool isRecorded = false);

    Game::Outcome step(Direction direction);

    const Game& game() const { return game_; }
    Seed seed() const { return seed_; }
    const std::optional<Recording>& recording() const { return recording_; }

private:
    void layFood();

    Game game_;
    Seed seed_;
    Random random_;
    std::optional<Recording> recording_;
};

}  // namespace snake
