#pragma once

#include <vector>

#include "play/solo_game.h"

namespace snake {

// A sound recording as a player, which can also set up any moment of its game at once.
class Replay final : public Player {
public:
    explicit Replay(Recording recording);

    const Recording& recording() const { return recording_; }
    std::int64_t lastMove() const { return std::ssize(recording_.moves); }

    // The game after so many moves. It must not outlive the replay.
    SoloGame gameAfter(std::int64_t moves);

    std::optional<Direction> chooseMove(const Game& game) override {
        return recording_.move(static_cast<std::size_t>(game.moves()));
    }

private:
    Game positionAfter(std::size_t moves) const;

    Recording recording_;
    SharedBoard board_;
    std::vector<Cell> landmarks_;  // where the head is at regular moves
};

}  // namespace snake
