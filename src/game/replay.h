#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "game/game.h"

namespace snake {

// A valid recording at any of its moments. Each round has one for its start, and one after each
// move.
class Replay {
public:
    explicit Replay(Recording recording);

    const Recording& recording() const { return recording_; }
    const Game& game() const { return now_.game; }
    std::int64_t moment() const { return now_.moment; }
    std::int64_t lastMoment() const { return lastMoment_; }
    std::int64_t lastMoveOfRound() const { return std::ssize(part().moves.front()); }
    void seek(std::int64_t moment);

private:
    struct Snapshot {
        Game game;
        std::int64_t moment = 0;
        std::size_t foods = 0;  // laid in this round
    };

    const Recording::Part& part() const {
        return recording_.rounds[static_cast<std::size_t>(game().roundNumber() - 1)];
    }
    void advance();
    void addFoodAndForfeits();

    Recording recording_;
    Snapshot now_;
    std::vector<Direction> moves_;
    std::int64_t lastMoment_ = -1;
    std::int64_t momentsASnapshot_ = 0;
    std::vector<Snapshot> snapshots_;  // a seek plays on from the nearest
};

}  // namespace snake
