#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "game/replay.h"

namespace snake {

// A recorded game that makes a move for each of the player's. Both start each new board together,
// so a ghost that is through early waits for the player, and one that is late skips ahead.
class GhostGame {
public:
    explicit GhostGame(const Recording& recording);

    // Brings it to where it stood after as many moves on the player's board. That game must be
    // recorded. It may be any game, at any moment.
    void follow(const Game& player);

    const Game& game() const { return replay_.game(); }
    // Without a snake once it has left the player's board, or its recording has ended.
    Ghost ghost() const { return {isBeside_ ? &game().snake() : nullptr, oldTail_}; }
    bool hasEnded() const { return !isBeside_ && replay_.moment() == replay_.lastMoment(); }

private:
    // The rounds in a row that were played on one board.
    struct Leg {
        std::int64_t firstMoment;
        std::int64_t lastMoment;
        std::int64_t movesBefore;
    };

    static std::vector<Leg> legsOf(Replay& replay);
    void findLegOf(const Game& player);

    Replay replay_;
    std::vector<Leg> legs_;
    // The player's round, its leg, and the moves before that.
    int round_ = 1;
    std::size_t leg_ = 0;
    std::int64_t movesBefore_ = 0;
    bool isBeside_ = false;
    Cell oldTail_ = kNoCell;
};

Feature raceFeature();

}  // namespace snake
