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

// Nobody, if two have as many.
std::optional<Side> sideWithMost(std::span<const int> counts) {
    const auto most = std::ranges::max_element(counts);
    return std::ranges::count(counts, *most) == 1
               ? std::optional(static_cast<Side>(most - counts.begin()))
               : std::nullopt;
}

// The foods are spread along its body, and a short snake leaves fewer.
void turnIntoFood(Round& round, Side side) {
    round.takeAway(side);
    const Snake& snake = round.snake(side);
    const int foods = std::min(snake.length() / 2, DuelRules::kFoodsLeftBehind);
    for (int food = 0; food < foods; ++food) {
        const Cell cell = snake.body().begin()[snake.length() * (2 * food + 1) / (2 * foods)];
        if (round.board().isPlayable(cell)) {
            round.lay({cell});
        }
    }
}

int snakesAliveIn(const Round& round) {
    return static_cast<int>(std::ranges::count_if(round.snakes(), &Snake::isAlive));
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
    return {.name = isArena_ ? "arena" : "duel",
            .snakes = wins_.size(),
            .start = Traits::Start::afterCountdown,
            .hasMoveLimit = true,
            .isScored = false,
            .recordsFood = !isArena_,
            .progressName = "the result of the match"};
}

Round DuelRules::startRound(const SharedBoard& board, Seed seed, std::span<const Placing> starts) {
    if (++roundNumber_ == 1) {
        movesToCross_ = movesToCross(board);
    }
    random_ = Random(seedOfRound(seed, roundNumber_));
    foodSince_ = 0;
    end_.reset();
    winner_.reset();
    if (!starts.empty()) {
        return {board, starts};
    }
    // Where the ends of the board differ, the snakes take turns at them. The seed says who begins
    // where.
    DuelStart start = start_ ? *start_ : start_.emplace(findDuelStart(*board, wins_.size()));
    const Seed turn =
        start.keepsSides ? 0 : (seed + static_cast<Seed>(roundNumber_)) % wins_.size();
    std::ranges::rotate(start.placings, start.placings.begin() + static_cast<int>(turn));
    return {board, start.placings};
}

// The survivor takes the round, or the longest snake if it cannot go on.
void DuelRules::afterMove(Round& round, std::span<const Outcome> outcomes) {
    for (Side side = kFirst; side < outcomes.size(); ++side) {
        if (outcomes[side].loss && snakesAliveIn(round) > 1) {
            turnIntoFood(round, side);
        }
    }
    end_ = endOf(round);
    if (end_) {
        std::vector<int> lengths;
        for (const Snake& snake : round.snakes()) {
            lengths.push_back(snake.isAlive() ? snake.length() : 0);
        }
        winner_ = sideWithMost(lengths);
    }
    if (winner_) {
        ++wins_[*winner_];
    }
    ageFood(round);
}

std::optional<DuelRules::End> DuelRules::endOf(const Round& round) {
    if (snakesAliveIn(round) <= 1) {
        return End::knockout;
    }
    if (!round.food() && !round.hasRoomForItem()) {
        return End::boardFull;
    }
    return movesLeftIn(round) == 0 ? std::optional(End::timeUp) : std::nullopt;
}

// An only food does not lie for ever, or the longest snake could guard it until time is up. Before
// the warning there is time to cross the board, and for all bodies to get out of the way.
void DuelRules::ageFood(Round& round) {
    Item* const food = round.find(Item::Kind::food);
    const bool isOnly = std::ranges::count(round.items(), Item::Kind::food, &Item::kind) == 1;
    int movesLeft = movesToCross_ + kMovesOfWarning - static_cast<int>(round.moves() - foodSince_);
    for (const Snake& snake : round.snakes()) {
        movesLeft += snake.length();
    }
    // Poison shortens a snake, so the count may skip 0.
    const bool isDue = movesLeft <= 0;
    if (food != nullptr) {
        food->movesLeft = isOnly && !isDue && movesLeft <= kMovesOfWarning && !end_ ? movesLeft : 0;
    }
    if (!isOnly || isDue) {
        foodSince_ = round.moves();
    }
    // Food with no other cell to go to starts its time again.
    if (food != nullptr && isOnly && isDue && !end_ && round.hasRoomForItem()) {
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

std::optional<Side> DuelRules::leader() const {
    return sideWithMost(wins_);
}

std::vector<Player> DuelRules::players() const {
    std::vector<Player> players{{std::string(rivals_.front() == nullptr ? kPerson : kYou)}};
    for (const OpponentKind* const rival : rivals_) {
        players.push_back(rival == nullptr ? Player{std::string(kPerson)} : opponentPlayer(*rival));
    }
    return players;
}

bool DuelRules::isWorthKeeping(const Game& game) const {
    return game.hasEaten() || std::ranges::max(wins_) > 0;
}

void DuelRules::noteProgress(Progress& progress, const Game& game, Date /*startDay*/) const {
    const std::string_view line = isArena_ ? "arena" : "opponent";
    if (const std::string levels = levelsOf(rivals_);
        !levels.empty() && game.isOver() && leader()) {
        progress.set(
            line, levels,
            concat("won ", progress.count(line, levels, "won") + int{leader() == kFirst}, " lost ",
                   progress.count(line, levels, "lost") + int{leader() != kFirst}));
    }
}

std::string levelsOf(const Rivals& rivals) {
    if (std::ranges::count(rivals, nullptr) > 0) {
        return "";
    }
    Rivals sorted = rivals;
    std::ranges::sort(sorted, {}, &OpponentKind::level);
    std::string levels;
    for (const OpponentKind* const rival : sorted) {
        levels += concat(levels.empty() ? "" : ",", rival->level);
    }
    return levels;
}

Player opponentPlayer(const OpponentKind& kind) {
    return {.name = std::string(kind.name),
            .newSteerer = [&kind](const Game& game, Side side, const OnProgress& /*progress*/) {
                return std::make_unique<OpponentSteerer>(kind, game, side);
            }};
}

}  // namespace snake
