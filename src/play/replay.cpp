#include "play/replay.h"

#include <algorithm>
#include <gsl/assert>
#include <utility>

#include "play/campaign.h"
#include "play/match.h"
#include "play/solo_game.h"

namespace snake {
namespace {

constexpr std::int64_t kLeastMomentsASnapshot = 4096;
// A cell takes about ten bytes.
constexpr std::int64_t kCellsInAllSnapshots = 4'000'000;

Both<Direction> movesAt(const Recording::Round& round, const LiveGame& game) {
    const auto at = static_cast<std::size_t>(game.movesInRound());
    return {moveFor(round.moves[kFirst][at]), moveFor(round.moves[game.sides().back()][at])};
}

}  // namespace

std::unique_ptr<LiveGame> startOf(const Recording& recording) {
    switch (recording.kind) {
        case GameKind::duel:
            return std::make_unique<Match>(makeBoard(recording.layout),
                                           recording.rounds.at(0).starts);
        case GameKind::stages:
            return std::make_unique<Campaign>(recording.seed.value_or(0), recording.course);
        default:
            return std::make_unique<SoloGame>(makeBoard(recording.layout), std::nullopt);
    }
}

void playMovesOf(const Recording& recording, LiveGame& game) {
    for (const Recording::Round& round : recording.rounds) {
        if (&round != &recording.rounds.front()) {
            if (!game.isRoundOver() || game.isOver()) {
                return;
            }
            game.startNextRound();
        }
        while (game.movesInRound() < std::ssize(round.moves[kFirst]) && !game.isRoundOver()) {
            game.step(movesAt(round, game));
        }
    }
}

Replay::Replay(Recording recording) : recording_(std::move(recording)), game_(startOf(recording_)) {
    for (const Recording::Round& each : recording_.rounds) {
        lastMoment_ += std::ssize(each.moves[kFirst]) + 1;
    }
    momentsASnapshot_ =
        std::max(kLeastMomentsASnapshot,
                 lastMoment_ * game_->board().mapSize().area() / kCellsInAllSnapshots);
    addFoodAndForfeit();
    snapshots_.push_back({place_, game_->copy()});
    while (moment() + momentsASnapshot_ <= lastMoment_) {
        seek(moment() + momentsASnapshot_);
        snapshots_.push_back({place_, game_->copy()});
    }
    seek(0);
}

void Replay::seek(std::int64_t moment) {
    Expects(moment >= 0 && moment <= lastMoment_);
    const Snapshot& nearest = snapshots_[std::min(
        static_cast<std::size_t>(moment / momentsASnapshot_), snapshots_.size() - 1)];
    if (moment < place_.moment || nearest.place.moment > place_.moment + 1) {
        place_ = nearest.place;
        game_ = nearest.game->copy();
    }
    while (place_.moment < moment) {
        advance();
    }
}

void Replay::advance() {
    if (game_->movesInRound() < lastMoveOfRound()) {
        game_->step(movesAt(round(), *game_));
    } else {
        ++place_.round;
        place_.meals = 0;
        game_->startNextRound(round().starts);
    }
    ++place_.moment;
    addFoodAndForfeit();
}

void Replay::addFoodAndForfeit() {
    const Recording::Round& played = round();
    if (!game_->seed() && !game_->field().food() && place_.meals < played.meals.size()) {
        game_->layFood(game_->board().cellAt(played.meals[place_.meals++].food));
    }
    if (played.forfeitedBy && game_->movesInRound() == lastMoveOfRound()) {
        game_->forfeit(*played.forfeitedBy);
    }
}

}  // namespace snake
