#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "play/steerer.h"

namespace snake {

// Asks each snake's steerer for its move, and makes the moves in a game. The live scene and the
// bench both play through it.
class Referee {
public:
    // A program has stalled once it has eaten nothing for this many moves times the board's cells.
    static constexpr std::int64_t kStallMovesPerCell = 50;

    // A player for each snake. Starting a steerer may take time, or throw a Failure.
    Referee(LiveGame& game, std::span<const Player> players, const OnProgress& progress = {});

    // False if a steerer has not answered yet. A fault ends the round, and two draw it.
    bool playMove(Duration longestWait);
    // Lets the programs think before their move is due.
    void askAhead();
    // After a round. False while a steerer needs more time to end.
    bool dismiss(Duration longestWait);
    void startNextRound();

    const LiveGame& game() const { return game_; }
    std::span<const Player> players() const { return players_; }
    // Null if that snake has another kind of steerer.
    template <typename Kind>
    Kind* steerer(Side side) const {
        return dynamic_cast<Kind*>(steerers_[side].get());
    }
    // The one that ended this round, or null.
    const Fault* fault() const { return fault(faults_[kFirst] ? kFirst : kSecond); }
    const Fault* fault(Side side) const {
        const std::optional<Fault>& fault = faults_[side];
        return fault ? &*fault : nullptr;
    }
    // For each bot's author: about the last round that it lost by a fault or a crash. Often empty.
    std::vector<std::string> botMessage() const;

private:
    void makeSteerers(const OnProgress& progress);
    bool haveAllAnswered(Duration longestWait);
    bool hasAnswered(Side side, Duration longestWait);
    bool isStarving(Side side) const;
    void endByFault();
    std::vector<std::string> messageFor(Side side) const;

    LiveGame& game_;
    std::vector<Player> players_;
    Both<std::unique_ptr<Steerer>> steerers_;
    Both<Answer> answers_;  // for the next move
    Both<std::optional<Fault>> faults_;
    Both<std::vector<std::string>> earlierMessages_;
};

}  // namespace snake
