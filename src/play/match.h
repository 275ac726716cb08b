#pragma once

#include <optional>

#include "base/interface.h"
#include "base/random.h"
#include "levels/start.h"
#include "play/duel_recording.h"
#include "play/solo_game.h"

namespace snake {

// Whoever steers one snake for one round. Both are asked before either move is made.
class Duellist : public Interface {
public:
    // Nothing, to forfeit the round.
    virtual std::optional<Direction> chooseMove(const Duel& duel, Side side) = 0;
    virtual std::optional<Forfeit> forfeit() const { return std::nullopt; }
};

// The rounds of a match that have ended.
class Tally {
public:
    static constexpr int kRoundsToWin = 3;
    // Snakes that nobody steers would draw for ever.
    static constexpr int kMostRounds = 50;

    void add(const Duel& ended);

    int rounds() const { return rounds_; }
    int wins(Side side) const { return wins_[side]; }
    bool isFinal() const;
    // The side that is ahead.
    std::optional<Side> leader() const { return sideWithMore(wins_); }

private:
    Both<int> wins_{};
    int rounds_ = 0;
};

// A match in progress. It asks for the moves, lays the food, counts the rounds and keeps the
// recording.
class Match {
public:
    // Throws a Failure if the board has no room for two.
    Match(const SharedBoard& board, Seed seed);
    // Call it before the first move.
    void record(const Both<std::string>& players);

    void askAndStep(Duellist& first, Duellist& second);
    void playRound(Duellist& first, Duellist& second);
    void step(Both<Direction> moves);
    void startNextRound();

    const Duel& duel() const { return duel_; }
    const Tally& tally() const { return tally_; }
    Seed seed() const { return seed_; }
    // It does not depend on the play, and for the first round it is the match's.
    Seed roundSeed() const { return roundSeed_; }
    const std::optional<DuelRecording>& recording() const { return recording_; }
    std::int64_t moves() const { return moves_; }  // of all rounds
    bool hasFedAnyone() const { return hasFedAnyone_; }

private:
    Both<Placing> placings() const;
    DuelRecording::RoundPlayed* roundOnRecord();
    void recordRound();
    void layFood();

    SharedBoard board_;
    DuelStart start_;
    Seed seed_;
    Seed roundSeed_;
    Tally tally_;
    Duel duel_;
    Random random_;
    std::int64_t moves_ = 0;
    bool hasFedAnyone_ = false;
    std::optional<DuelRecording> recording_;
};

}  // namespace snake
