#include "play/match.h"

#include <algorithm>
#include <gsl/assert>

namespace snake {

void Tally::add(const Duel& ended) {
    Expects(ended.isOver() && !isFinal());
    ++rounds_;
    if (const std::optional<Side> winner = ended.winner()) {
        ++wins_[*winner];
    }
}

bool Tally::isFinal() const {
    return std::ranges::max(wins_) == kRoundsToWin || rounds_ == kMostRounds;
}

Match::Match(const SharedBoard& board, Seed seed)
    : board_(board),
      start_(findDuelStart(*board)),
      seed_(seed),
      roundSeed_(seed),
      duel_(board, placings()),
      random_(seed) {
    layFood();
}

void Match::record(const Both<std::string>& players) {
    Expects(moves_ == 0);
    recording_ = {.layout = board_->layout(), .seed = seed_, .players = players};
    recordRound();
}

void Match::askAndStep(Duellist& first, Duellist& second) {
    const std::optional<Direction> firstMove = first.chooseMove(duel_, kFirst);
    const std::optional<Direction> secondMove = second.chooseMove(duel_, kSecond);
    if (firstMove && secondMove) {
        step({*firstMove, *secondMove});
        return;
    }
    const Side side = firstMove ? kSecond : kFirst;
    duel_.forfeit(side);
    tally_.add(duel_);
    if (DuelRecording::RoundPlayed* const round = roundOnRecord()) {
        round->forfeitedBy = side;
    }
}

void Match::playRound(Duellist& first, Duellist& second) {
    while (!duel_.isOver()) {
        askAndStep(first, second);
    }
}

void Match::step(Both<Direction> moves) {
    duel_.step(moves);
    ++moves_;
    hasFedAnyone_ = hasFedAnyone_ || !duel_.field().food();
    if (DuelRecording::RoundPlayed* const round = roundOnRecord()) {
        for (const Side side : kSides) {
            round->moves[side] += kMoveLetters[indexOf(moves[side])];
        }
    }
    if (duel_.isOver()) {
        tally_.add(duel_);
    } else if (!duel_.field().food()) {
        layFood();
    }
}

void Match::startNextRound() {
    Expects(duel_.isOver() && !tally_.isFinal());
    // The complement keeps this generator apart from the one that laid the round's food.
    roundSeed_ = Random(~roundSeed_).next();
    random_ = Random(roundSeed_);
    duel_ = Duel(board_, placings());
    duel_.placeFood(drawFood(duel_.field(), random_));
    recordRound();
}

// Where the ends of the board differ, the snakes take turns at them. The seed says who begins
// where.
Both<Placing> Match::placings() const {
    const bool isSwapped =
        !start_.isSymmetric && (seed_ + static_cast<Seed>(tally_.rounds())) % 2 == 0;
    return isSwapped ? Both<Placing>{start_.placings[kSecond], start_.placings[kFirst]}
                     : start_.placings;
}

DuelRecording::RoundPlayed* Match::roundOnRecord() {
    return recording_ && moves_ <= DuelRecording::kMostMoves ? &recording_->rounds.back() : nullptr;
}

void Match::recordRound() {
    if (recording_ && moves_ <= DuelRecording::kMostMoves) {
        recording_->rounds.push_back(
            {.starts = placings(), .meals = {{board_->pointOf(duel_.field().foodCell())}}});
    }
}

void Match::layFood() {
    const Cell food = drawFood(duel_.field(), random_);
    duel_.placeFood(food);
    if (DuelRecording::RoundPlayed* const round = roundOnRecord()) {
        round->meals.push_back({board_->pointOf(food), round->moves[kFirst].size()});
    }
}

}  // namespace snake
