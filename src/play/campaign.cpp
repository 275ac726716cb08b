#include "play/campaign.h"

#include <algorithm>
#include <gsl/assert>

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

Campaign::Campaign(Seed seed, const Course& course)
    : OneSnakeGame(GameKind::stages, seed, makeBoard({})),
      stageSeeds_(seed),
      course_(course),
      stageNumber_(course.firstStage),
      lives_(course.isEndless ? kEndlessLives : kLives) {
    beginStage();
    Campaign::setUpRound({});
}

int Campaign::foodWorth() const {
    constexpr int kMovesAPoint = 4;
    const std::int64_t late = std::max<std::int64_t>(moves() - foodDue_, 0);
    return course_.isEndless ? static_cast<int>(std::max<std::int64_t>(
                                   kPointsForQuickFood - late / kMovesAPoint, 1))
                             : 1;
}

// At most a quarter more moves than the shortest ways take.
bool Campaign::isQuick() const {
    return 4 * (moves() - stageStart_) <= 5 * std::int64_t{fewestMoves_};
}

// The chosen speed scales all the stages, and the classic one leaves them as they are.
int Campaign::speedFor(int chosen) const {
    return std::max(stage().speed * chosen / kClassicSpeed, 1);
}

void Campaign::moveSnakes(Both<Direction> moves) {
    Expects(!isRoundOver());
    const Game::Outcome outcome = game_.step(moves[kFirst]);
    ageBonus();
    if (outcome == Game::Outcome::crashed) {
        --lives_;
        hasCrashedInStage_ = true;
    } else if (outcome == Game::Outcome::ate) {
        eat();
    }
    if (isRoundOver()) {
        bonus_.reset();
    } else {
        layBonusIfDue();
    }
}

// A crash costs a life and any bonus on the board. What was eaten still counts.
void Campaign::setUpRound(const std::optional<Both<Placing>>& /*starts*/) {
    if (isStageCleared()) {
        ++stageNumber_;
        beginStage();
    }
    game_ = Game(makeBoard(stage_.layout));
    drawNextFood();
}

void Campaign::beginStage() {
    stage_ = course_.isEndless ? endlessStage(stageNumber_, stageSeeds_.next())
                               : drawnStage(stageNumber_);
    eaten_ = fewestMoves_ = 0;
    stageStart_ = moves();
    hasCrashedInStage_ = false;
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
    points_.food += foodWorth();
    if (isStageCleared()) {
        points_.stages += kPointsForStage;
        stars_.push_back(1 + int{isFlawless()} + int{isQuick()});
        points_.lives = isWon() ? lives_ * kPointsForLifeLeft : 0;
    } else {
        drawNextFood();
    }
}

void Campaign::drawNextFood() {
    Cell cell = drawFood(game_.field(), foodRandom_);
    while (bonus_ && cell == bonus_->cell) {
        cell = drawFood(game_.field(), foodRandom_);
    }
    game_.placeFood(cell, stage().growth);
    // Food that the body shuts in is counted as far away.
    const int distance = std::min(MovesTo(game_.field(), cell).fromHead(board(), game_.head()),
                                  kStageSize.width + kStageSize.height);
    fewestMoves_ += distance;
    foodDue_ = moves() + distance;
}

void Campaign::ageBonus() {
    if (bonus_ && bonus_->cell == game_.head()) {
        points_.bonuses += bonus_->worth();
        fewestMoves_ += bonus_->distance;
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
    bonus_ = Bonus{place.cell, place.distance + fadingMoves, place.distance, fadingMoves};
    bonusesDue_.pop_back();
}

}  // namespace snake
