#include "adventure/adventure_rules.h"

#include <algorithm>
#include <utility>

#include "duel/duel_rules.h"
#include "levels/start.h"
#include "stages/stars.h"

namespace snake {
namespace {

// A game must end, even if nobody steers.
constexpr int kMostTries = 99;
// It takes four cells to run into oneself.
constexpr int kSafeLength = 3;

bool isAheadOfRival(const Round& round) {
    return !round.snake(kSecond).isAlive() ||
           round.snake().length() > round.snake(kSecond).length();
}

}  // namespace

AdventureRules::AdventureRules(AdventureStage stage)
    : StageRules(stage.number, kMostTries),
      definition_(std::make_shared<const AdventureStage>(std::move(stage))) {}

Traits AdventureRules::traits() const {
    return {.name = "adventure",
            .snakes = task().rival > 0 ? 2U : 1U,
            .start = Traits::Start::onKey,
            .ownBoards = definition_->layout.size,
            .isScored = false,
            .progressName = "the stars"};
}

// Its number of foods says when the bonuses come.
Stage AdventureRules::makeStage(Random& /*seeds*/) const {
    const int meals =
        task().goal == Goal::grow ? (task().count - 2) / std::max(task().growth, 1) : task().count;
    return {.name = definition_->name,
            .foods = std::max(meals, 4),
            .speed = task().speed,
            .growth = task().growth};
}

Round AdventureRules::startRound(const SharedBoard& /*board*/, Seed seed,
                                 std::span<const Placing> /*starts*/) {
    Random seeds(Random(seed).next() + static_cast<Seed>(++tries_));
    beginStage(seeds);
    eatenByRival_ = 0;
    end_.reset();
    const SharedBoard board = makeBoard(definition_->layout);
    return task().rival > 0 ? Round(board, findDuelStart(*board).placings) : Round(board);
}

void AdventureRules::afterMove(Round& round, std::span<const Outcome> outcomes) {
    StageRules::afterMove(round, outcomes);
    const Outcome rivalsOutcome = task().rival > 0 ? outcomes[kSecond] : Outcome();
    eatenByRival_ += rivalsOutcome.isMeal() ? 1 : 0;
    if (rivalsOutcome.eaten && rivalsOutcome.eaten->kind == Item::Kind::bonus) {
        bonusesDue_.push_back(0);  // another comes, for the rival must not cost a star
    }
    end_ = endOf(round);
    if (rivalsOutcome.loss && !end_) {
        round.takeAway(kSecond);
    }
}

std::optional<AdventureRules::End> AdventureRules::endOf(const Round& round) const {
    if (!round.snake().isAlive()) {
        return End::crash;
    }
    const bool isTimeUp = task().seconds > 0 && movesLeft(round) == 0;
    if (task().goal == Goal::outlast ? isTimeUp && isAheadOfRival(round)
                                     : score(round) >= task().count) {
        return End::cleared;
    }
    if (task().goal == Goal::race && eatenByRival_ == task().count) {
        return End::rivalFirst;
    }
    return isTimeUp ? std::optional(End::timeUp) : std::nullopt;
}

void AdventureRules::layItems(Round& round, Random& random) {
    StageRules::layItems(round, random);
    if (task().safeSeconds == 0) {
        return;
    }
    const bool mayGrow = round.snake().length() < kSafeLength ||
                         round.moves() >= std::int64_t{task().safeSeconds} * task().speed;
    for (const Item& item : round.items()) {
        if (item.kind == Item::Kind::food) {
            round.itemAt(item.cell)->growth = mayGrow ? task().growth : 0;
        }
    }
}

bool AdventureRules::isOver(const Round& /*round*/) const {
    return isStageCleared() || (end_ && tries_ == kMostTries);
}

int AdventureRules::score(const Round& round) const {
    return task().countsLength() ? round.snake().length() : eaten_;
}

std::int64_t AdventureRules::movesLeft(const Round& round) const {
    return std::int64_t{task().seconds} * task().speed - round.moves();
}

int AdventureRules::stars() const {
    return isStageCleared() ? 1 + int{tries_ == 1} + int{hasAllBonuses()} : 0;
}

std::vector<Player> AdventureRules::players() const {
    std::vector<Player> players = Rules::players();
    if (task().rival > 0) {
        players.push_back(opponentPlayer(*findOpponent(concat(task().rival))));
    }
    return players;
}

std::optional<Sequel> AdventureRules::sequel(const Game& /*game*/) const {
    if (!isStageCleared() || stageNumber_ == kAdventureStages) {
        return std::nullopt;
    }
    return Sequel{adventureSetup(stageNumber_ + 1).rules, "next stage"};
}

void AdventureRules::prepareNext(GameSetup& setup, Date /*startDay*/, Date /*today*/) const {
    setup.modifiers = definition_->modifiers;
}

void AdventureRules::noteProgress(Progress& progress, const Game& /*game*/,
                                  Date /*startDay*/) const {
    if (isStageCleared()) {
        noteStars(progress, "adventure", stageNumber_, stars());
    }
}

GameSetup adventureSetup(int stage) {
    const AdventureStage drawn = adventureStage(stage);
    return {.rules = std::make_shared<AdventureRules>(drawn), .modifiers = drawn.modifiers};
}

int adventureStars(const Progress& progress, int stage) {
    return starsIn(progress, "adventure", stage);
}

int allAdventureStars(const Progress& progress) {
    int stars = 0;
    for (int stage = 1; stage <= kAdventureStages; ++stage) {
        stars += adventureStars(progress, stage);
    }
    return stars;
}

int nextAdventureStage(const Progress& progress) {
    int stage = 1;
    while (stage < kAdventureStages && adventureStars(progress, stage) > 0) {
        ++stage;
    }
    return stage;
}

}  // namespace snake
