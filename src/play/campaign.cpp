#include "play/campaign.h"

#include <algorithm>
#include <gsl/assert>

#include "play/recording.h"
#include "rules/moves_to.h"

namespace snake {
namespace {

// In moves from the head: far enough to be seen in time, and near enough to be worth the trip.
constexpr int kNearestBonus = 8;
constexpr int kFarthestBonus = 20;
constexpr int kSecondsToFade = 4;

struct BonusPlace {
    Cell cell;
    int distance;
};

// Only cells that the head can reach, however long the body takes to clear away.
std::vector<BonusPlace> placesForBonus(const Game& game) {
    const MovesTo head(game.field(), game.head());
    std::vector<BonusPlace> places;
    for (const Cell cell : game.board().playableCells()) {
        if (head.from(cell) >= kNearestBonus && head.from(cell) <= kFarthestBonus &&
            cell != game.food()) {
            places.push_back({cell, head.from(cell)});
        }
    }
    return places;
}

}  // namespace

int Bonus::worth() const {
    return std::min(kFullWorth, (kFullWorth * movesLeft + fadingMoves - 1) / fadingMoves);
}

Campaign::Campaign(Seed seed) : seed_(seed), stageSeeds_(seed), game_(makeBoard(stage().layout())) {
    beginStage();
    layFood();
}

void Campaign::step(Direction direction) {
    Expects(!isAtBreak());
    moves_ += kMoveLetters[indexOf(direction)];
    const Game::Outcome outcome = game_.step(direction);
    ageBonus();
    if (outcome == Game::Outcome::crashed) {
        --lives_;
    } else if (outcome == Game::Outcome::ate) {
        eat();
    }
    if (isAtBreak()) {
        bonus_.reset();
    } else {
        layBonusIfDue();
    }
}

// A crash costs a life and any bonus on the board. What was eaten still counts.
void Campaign::goOn() {
    Expects(isAtBreak() && !isOver());
    if (isStageCleared()) {
        ++stageNumber_;
        beginStage();
    }
    game_ = Game(makeBoard(stage().layout()));
    layFood();
}

void Campaign::beginStage() {
    eaten_ = 0;
    foodRandom_ = Random(stageSeeds_.next());
    bonusRandom_ = Random(stageSeeds_.next());
    // One in each half of the stage, and time left to take the second.
    const int half = stage().foods / 2;
    const int first = 1 + bonusRandom_.below(half - 1);
    bonusesDue_ = {half + bonusRandom_.below(half - 1), first};
    Ensures(std::ssize(bonusesDue_) == kBonusesAStage);
}

void Campaign::eat() {
    ++eaten_;
    ++points_.food;
    if (isStageCleared()) {
        points_.stages += kPointsForStage;
        points_.lives = isWon() ? lives_ * kPointsForLifeLeft : 0;
    } else {
        layFood();
    }
}

void Campaign::layFood() {
    Cell cell = drawFood(game_.field(), foodRandom_);
    while (bonus_ && cell == bonus_->cell) {
        cell = drawFood(game_.field(), foodRandom_);
    }
    game_.placeFood(cell, stage().growth);
}

void Campaign::ageBonus() {
    if (bonus_ && bonus_->cell == game_.head()) {
        points_.bonuses += bonus_->worth();
        bonus_.reset();
    } else if (bonus_ && --bonus_->movesLeft == 0) {
        bonus_.reset();
    }
}

// It keeps its full worth for as long as the shortest way to it takes.
void Campaign::layBonusIfDue() {
    if (bonus_ || bonusesDue_.empty() || eaten_ < bonusesDue_.back()) {
        return;
    }
    const std::vector<BonusPlace> places = placesForBonus(game_);
    if (places.empty()) {
        return;
    }
    const BonusPlace place =
        places[static_cast<std::size_t>(bonusRandom_.below(static_cast<int>(places.size())))];
    const int fadingMoves = kSecondsToFade * stage().speed;
    bonus_ = Bonus{place.cell, place.distance + fadingMoves, fadingMoves};
    bonusesDue_.pop_back();
}

}  // namespace snake
