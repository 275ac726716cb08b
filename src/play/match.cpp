#include "play/match.h"

#include <algorithm>

namespace snake {

Match::Match(const SharedBoard& board, std::optional<Seed> seed, const DuelStart& start,
             Duel::OldFood oldFood)
    : LiveGame(GameKind::duel, seed),
      board_(board),
      start_(start),
      oldFood_(oldFood),
      roundSeed_(seed.value_or(0)),
      duel_(board, placings(), oldFood),
      random_(roundSeed_) {
    drawNextFood();
}

bool Match::isOver() const {
    return duel_.isOver() &&
           (std::ranges::max(wins_) == kRoundsToWin || roundNumber_ == kMostRounds);
}

void Match::moveSnakes(Both<Direction> moves) {
    const std::optional<Cell> food = field().food();
    duel_.step(moves);
    countWin();
    drawNextFood(food);
}

void Match::giveUp(Side side) {
    duel_.forfeit(side);
    countWin();
}

void Match::setUpRound(const std::optional<Both<Placing>>& starts) {
    ++roundNumber_;
    // The complement keeps this generator apart from the one that laid the round's food.
    roundSeed_ = Random(~roundSeed_).next();
    random_ = Random(roundSeed_);
    duel_ = Duel(board_, starts.value_or(placings()), oldFood_);
    drawNextFood();
}

// Where the ends of the board differ, the snakes take turns at them. The seed says who begins
// where.
Both<Placing> Match::placings() const {
    const bool isSwapped =
        !start_.keepsSides && (seed().value_or(0) + static_cast<Seed>(roundNumber_)) % 2 == 1;
    return isSwapped ? Both<Placing>{start_.placings[kSecond], start_.placings[kFirst]}
                     : start_.placings;
}

void Match::countWin() {
    if (const std::optional<Side> winner = duel_.winner()) {
        ++wins_[*winner];
    }
}

// Food that moves is never laid on the same cell again.
void Match::drawNextFood(std::optional<Cell> last) {
    if (seed() && !duel_.isOver() && !duel_.field().food()) {
        Cell cell = drawFood(field(), random_);
        while (cell == last) {
            cell = drawFood(field(), random_);
        }
        duel_.placeFood(cell);
    }
}

}  // namespace snake
