#include "game/replay.h"

#include <algorithm>
#include <gsl/assert>
#include <utility>

namespace snake {
namespace {

constexpr std::int64_t kLeastMomentsASnapshot = 4096;
// A cell takes about ten bytes.
constexpr std::int64_t kCellsInAllSnapshots = 4'000'000;

Game firstMomentOf(const Recording& recording) {
    GameStart start = recording.start;
    start.starts = recording.rounds.front().starts;
    return Game(start, foodSourceOfReplay(start));
}

}  // namespace

Replay::Replay(Recording recording)
    : recording_(std::move(recording)), now_{firstMomentOf(recording_)} {
    for (const Recording::Part& each : recording_.rounds) {
        lastMoment_ += std::ssize(each.moves.front()) + 1;
    }
    momentsASnapshot_ =
        std::max(kLeastMomentsASnapshot,
                 lastMoment_ * game().board().mapSize().area() / kCellsInAllSnapshots);
    addFoodAndForfeits();
    snapshots_.push_back(now_);
    while (moment() + momentsASnapshot_ <= lastMoment_) {
        seek(moment() + momentsASnapshot_);
        snapshots_.push_back(now_);
    }
    seek(0);
}

void Replay::seek(std::int64_t moment) {
    Expects(moment >= 0 && moment <= lastMoment_);
    const Snapshot& nearest = snapshots_[std::min(
        static_cast<std::size_t>(moment / momentsASnapshot_), snapshots_.size() - 1)];
    if (moment < now_.moment || nearest.moment > now_.moment + 1) {
        now_ = Snapshot(nearest);
    }
    while (now_.moment < moment) {
        advance();
    }
}

void Replay::advance() {
    if (const std::int64_t made = game().round().moves(); made < lastMoveOfRound()) {
        moves_.clear();
        for (const std::string& letters : part().moves) {
            moves_.push_back(moveFor(letters[static_cast<std::size_t>(made)]));
        }
        now_.game.step(moves_);
    } else {
        now_.foods = 0;
        now_.game.startNextRound(
            recording_.rounds[static_cast<std::size_t>(game().roundNumber())].starts);
    }
    ++now_.moment;
    addFoodAndForfeits();
}

void Replay::addFoodAndForfeits() {
    const Recording::Part& played = part();
    const auto made = static_cast<std::size_t>(game().round().moves());
    while (game().foodSource() == FoodSource::recording && now_.foods < played.foods.size() &&
           played.foods[now_.foods].move == made) {
        now_.game.layFood(game().board().cellAt(played.foods[now_.foods++].point));
    }
    if (const std::vector<Side> sides = played.forfeitsAfter(made); !sides.empty()) {
        now_.game.forfeit(sides);
    }
}

}  // namespace snake
