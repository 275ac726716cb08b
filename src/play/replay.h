#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "play/live_game.h"

namespace snake {

// The game at the start of a recording, which must have the starts of its first round if it is a
// duel. Unless it is of stages, it has no seed and waits for its food.
std::unique_ptr<LiveGame> startOf(const Recording& recording);

// Makes a recording's moves in a new game, which lays its own food. It stops at a move that the
// game has no place for, so compare the two recordings afterwards.
void playMovesOf(const Recording& recording, LiveGame& game);

// A valid recording at any of its moments. Each round has one for its start, and one after each
// move.
class Replay {
public:
    explicit Replay(Recording recording);

    const Recording& recording() const { return recording_; }
    const LiveGame& game() const { return *game_; }
    std::int64_t moment() const { return place_.moment; }
    std::int64_t lastMoment() const { return lastMoment_; }
    std::int64_t lastMoveOfRound() const { return std::ssize(round().moves[kFirst]); }
    void seek(std::int64_t moment);

private:
    struct Place {
        std::int64_t moment = 0;
        std::size_t round = 0;
        std::size_t meals = 0;  // laid in this round
    };

    struct Snapshot {
        Place place;
        std::unique_ptr<LiveGame> game;
    };

    const Recording::Round& round() const { return recording_.rounds[place_.round]; }
    void advance();
    void addFoodAndForfeit();

    Recording recording_;
    std::unique_ptr<LiveGame> game_;
    Place place_;
    std::int64_t lastMoment_ = -1;
    std::int64_t momentsASnapshot_ = 0;
    std::vector<Snapshot> snapshots_;  // a seek plays on from the nearest
};

}  // namespace snake
