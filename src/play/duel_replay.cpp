#include "play/duel_replay.h"

#include <algorithm>
#include <gsl/assert>

namespace snake {

DuelReplay::DuelReplay(DuelRecording recording)
    : recording_(std::move(recording)),
      board_(makeBoard(recording_.layout)),
      duel_(board_, recording_.rounds.at(0).starts) {
    for (std::size_t round = 0; round < recording_.rounds.size(); ++round) {
        chapters_.push_back({lastMoment_ + 1, round == 0 ? Tally() : tally()});
        startRound(round);
        playTo(lastMove());
        lastMoment_ = moment();
    }
    startRound(0);
    playTo(0);
}

Tally DuelReplay::tally() const {
    Tally tally = chapters_[round_].tallyBefore;
    if (duel_.isOver()) {
        tally.add(duel_);
    }
    return tally;
}

void DuelReplay::seek(std::int64_t moment) {
    Expects(moment >= 0 && moment <= lastMoment_);
    const auto chapter = std::ranges::upper_bound(chapters_, moment, {}, &Chapter::firstMoment) - 1;
    const auto round = static_cast<std::size_t>(chapter - chapters_.begin());
    if (round != round_ || moment < this->moment()) {
        startRound(round);
    }
    playTo(moment - chapter->firstMoment);
}

void DuelReplay::startRound(std::size_t round) {
    round_ = round;
    mealsLaid_ = 0;
    duel_ = Duel(board_, played().starts);
}

void DuelReplay::playTo(std::int64_t move) {
    const DuelRecording::RoundPlayed& round = played();
    while (true) {
        if (!duel_.field().food() && mealsLaid_ < round.meals.size()) {
            duel_.placeFood(duel_.board().cellAt(round.meals[mealsLaid_++].food));
        }
        if (duel_.moves() == move) {
            break;
        }
        const auto at = static_cast<std::size_t>(duel_.moves());
        duel_.step({moveFor(round.moves[kFirst][at]), moveFor(round.moves[kSecond][at])});
    }
    if (move == lastMove() && round.forfeitedBy && !duel_.isOver()) {
        duel_.forfeit(*round.forfeitedBy);
    }
}

}  // namespace snake
