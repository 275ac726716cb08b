#include "duel/duel_rules.h"

#include <algorithm>
#include <utility>

#include "game/stored/progress.h"
#include "rules/moves_to.h"

namespace snake {
namespace {

// A round's seed does not depend on the play. The first round has the seed of the match.
Seed seedOfRound(Seed seed, int number) {
    for (; number > 1; --number) {
        // The complement keeps this generator apart from the one that laid the round's food.
        seed = Random(~seed).next();
    }
    return seed;
}

// Any two cells are joined through the first, so twice the longest way to that one is enough.
int movesToCross(const SharedBoard& board) {
    const MovesTo first(Field(board), board->reachableCells().front());
    return 2 * first.from(first.nearestFirst().back());
}

class OpponentSteerer final : public Steerer {
public:
    // Its generator shares no draw with the food's.
    OpponentSteerer(const OpponentKind& kind, const Game& game, Side side)
        : round_(game.round()),
          side_(side),
          opponent_(kind.make(
              Random(seedOfRound(game.start().seed.value_or(0), game.roundNumber()) + 1 + side)
                  .next())) {}

    Answer ask(Duration /*longestWait*/) override { return opponent_->chooseMove(round_, side_); }

private:
    const Round& round_;
    Side side_;
    std::unique_ptr<Opponent> opponent_;
};

}  // namespace

Traits DuelRules::traits() const {
    return {.name = "duel",
            .snakes = 2,
            .start = Traits::Start::afterCountdown,
            .hasMoveLimit = true,
            .isScored = false,
            .recordsFood = true,
            .progressName = "the result of the match"};
}

Round DuelRules::startRound(const SharedBoard& board, Seed seed, std::span<const Placing> starts) {
    if (++roundNumber_ == 1) {
        movesToCross_ = movesToCross(board);
    }
    random_ = Random(seedOfRound(seed, roundNumber_));
    foodAge_ = 0;
    end_.reset();
    winner_.reset();
    if (!starts.empty()) {
        return {board, starts};
    }
    // Where the ends of the board differ, the snakes take turns at them. The seed says who begins
    // where.
    DuelStart start = start_ ? *start_ : start_.emplace(findDuelStart(*board));
    if (!start.keepsSides && (seed + static_cast<Seed>(roundNumber_)) % 2 == 1) {
        std::ranges::reverse(start.placings);
    }
    return {board, start.placings};
}

// The survivor takes the round, or the longer snake if it cannot go on.
void DuelRules::afterMove(Round& round, std::span<const Outcome> /*outcomes*/) {
    end_ = endOf(round);
    if (end_ == End::timeUp || end_ == End::boardFull) {
        winner_ = sideWithMore({round.snake(kFirst).length(), round.snake(kSecond).length()});
    } else {
        winner_ =
            sideWithMore({int{round.snake(kFirst).isAlive()}, int{round.snake(kSecond).isAlive()}});
    }
    if (winner_) {
        ++wins_[*winner_];
    }
    ageFood(round);
}

std::optional<DuelRules::End> DuelRules::endOf(const Round& round) {
    for (const Snake& snake : round.snakes()) {
        if (const std::optional<Loss>& loss = snake.loss()) {
            const End unlessMet = snake.hasCrashed() ? End::crash : End::forfeit;
            return loss->cause == Loss::Cause::headOn ? End::headsMet : unlessMet;
        }
    }
    if (!round.food() && round.field().freeCells().empty()) {
        return End::boardFull;
    }
    return movesLeftIn(round) == 0 ? std::optional(End::timeUp) : std::nullopt;
}

// Food does not lie for ever, or the longer snake could guard it until time is up. Before the
// warning there is time to cross the board, and for both bodies to get out of the way.
void DuelRules::ageFood(Round& round) {
    Item* const food = round.find(Item::Kind::food);
    const int movesLeft = movesToCross_ + round.snake(kFirst).length() +
                          round.snake(kSecond).length() + kMovesOfWarning - ++foodAge_;
    if (food != nullptr) {
        food->movesLeft = movesLeft <= kMovesOfWarning && !end_ ? movesLeft : 0;
    }
    if (food == nullptr || movesLeft == 0) {
        foodAge_ = 0;
    }
    // Food with no other cell to go to starts its time again.
    if (food != nullptr && movesLeft == 0 && !end_ && round.field().freeCells().size() > 1) {
        foodLeft_ = food->cell;
        round.remove(foodLeft_);
    }
}

// Food that moves is never laid on the same cell again.
void DuelRules::layItems(Round& round, Random& /*random*/) {
    while (!round.food()) {
        if (const Cell cell = round.drawEmptyCell(random_); cell != foodLeft_) {
            round.lay({cell});
        }
    }
    foodLeft_ = kNoCell;
}

bool DuelRules::isOver(const Round& /*round*/) const {
    return end_ && (std::ranges::max(wins_) == kRoundsToWin || roundNumber_ == kMostRounds);
}

std::vector<Player> DuelRules::players() const {
    if (opponent_ == nullptr) {
        return {{"person"}, {"person"}};
    }
    return {{std::string(kYou)}, opponentPlayer(*opponent_)};
}

bool DuelRules::isWorthKeeping(const Game& game) const {
    return game.hasEaten() || wins_ != Both<int>{};
}

void DuelRules::noteProgress(Progress& progress, const Game& game, Date /*startDay*/) const {
    const std::optional<Side> leader = sideWithMore(wins_);
    if (opponent_ != nullptr && game.isOver() && leader) {
        const std::string level = concat(opponent_->level);
        progress.set(
            "opponent", level,
            concat("won ", progress.count("opponent", level, "won") + int{leader == kFirst},
                   " lost ", progress.count("opponent", level, "lost") + int{leader == kSecond}));
    }
}

Player opponentPlayer(const OpponentKind& kind) {
    return {.name = std::string(kind.name),
            .newSteerer = [&kind](const Game& game, Side side, const OnProgress& /*progress*/) {
                return std::make_unique<OpponentSteerer>(kind, game, side);
            }};
}

}  // namespace snake
