#include "play/replay.h"

#include <algorithm>
#include <gsl/assert>

namespace snake {
namespace {

constexpr std::size_t kMovesALandmark = 4096;

}  // namespace

Replay::Replay(Recording recording)
    : recording_(std::move(recording)), board_(makeBoard(recording_.layout)) {
    Cell head = board_->cellAt(recording_.layout.head);
    landmarks_.push_back(head);
    for (std::size_t move = 1; move < recording_.moves.size(); ++move) {
        head = board_->neighbour(head, recording_.move(move - 1));
        if (move % kMovesALandmark == 0) {
            landmarks_.push_back(head);
        }
    }
}

// The last move goes through the rules, for it may be the one that crashes or wins.
SoloGame Replay::gameAfter(std::int64_t moves) {
    Expects(moves >= 0 && moves <= lastMove());
    if (moves == 0) {
        return {Game(board_), recording_};
    }
    SoloGame solo(positionAfter(static_cast<std::size_t>(moves - 1)), recording_);
    solo.askAndStep(*this);
    return solo;
}

// A body is the latest stretch of its head's track, so no earlier position has to be kept.
Game Replay::positionAfter(std::size_t moves) const {
    const std::vector<Recording::Meal>& meals = recording_.meals;
    const auto length = static_cast<std::size_t>(
        std::ranges::upper_bound(meals, moves, {}, &Recording::Meal::firstMove) - meals.begin() +
        1);
    const std::size_t landmark = (moves - std::min(moves, length)) / kMovesALandmark;
    // The first tail is part of the body only while the snake has eaten on every move.
    std::vector track{board_->cellAt(recording_.layout.tail), landmarks_.at(landmark)};
    track.reserve(length + kMovesALandmark + 2);
    for (std::size_t move = landmark * kMovesALandmark; move < moves; ++move) {
        track.push_back(board_->neighbour(track.back(), recording_.move(move)));
    }
    track.erase(track.begin(), track.end() - static_cast<std::ptrdiff_t>(length));
    return {board_, track, static_cast<std::int64_t>(moves)};
}

}  // namespace snake
