#pragma once

#include <vector>

#include "play/match.h"

namespace snake {

// A sound recording of a match, at any of its moments. Each round has one for its start, and one
// after each move.
class DuelReplay {
public:
    explicit DuelReplay(DuelRecording recording);

    const DuelRecording& recording() const { return recording_; }
    const Duel& duel() const { return duel_; }
    Tally tally() const;
    // Of the round that is shown.
    std::int64_t lastMove() const { return std::ssize(played().moves[kFirst]); }

    std::int64_t moment() const { return chapters_[round_].firstMoment + duel_.moves(); }
    std::int64_t lastMoment() const { return lastMoment_; }
    // Plays on to it. To go back, it plays that round from its start.
    void seek(std::int64_t moment);

private:
    struct Chapter {
        std::int64_t firstMoment = 0;
        Tally tallyBefore;
    };

    const DuelRecording::RoundPlayed& played() const { return recording_.rounds[round_]; }
    void startRound(std::size_t round);
    void playTo(std::int64_t move);

    DuelRecording recording_;
    SharedBoard board_;
    std::vector<Chapter> chapters_;  // one for each round
    std::int64_t lastMoment_ = -1;
    std::size_t round_ = 0;
    std::size_t mealsLaid_ = 0;
    Duel duel_;
};

}  // namespace snake
