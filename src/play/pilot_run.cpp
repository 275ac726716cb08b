#include "play/pilot_run.h"

#include <bit>
#include <utility>

namespace snake {

std::optional<Direction> PilotRun::chooseMove(const Game& game) {
    const bool isSameMeal = std::exchange(length_, game.length()) == game.length();
    movesSinceMeal_ = isSameMeal ? movesSinceMeal_ + 1 : 0;
    hasStalled_ = isCircling(game);
    return hasStalled_ ? std::nullopt : pilot_->chooseMove(game);
}

PilotRun::Result PilotRun::resultOf(const SoloGame& solo) const {
    if (solo.isWon()) {
        return Result::won;
    }
    return hasStalled_ ? Result::stalled : Result::lost;
}

// A pilot that is back in an earlier position, with the same food, will go round for ever. Keeping
// the position at each power of two finds that without a history (Brent's method).
bool PilotRun::isCircling(const Game& game) {
    if (movesSinceMeal_ < game.length()) {
        earlierBody_.clear();
        return false;
    }
    if (game.body() == earlierBody_) {
        return true;
    }
    if (std::has_single_bit(static_cast<std::uint64_t>(movesSinceMeal_))) {
        earlierBody_ = game.body();
    }
    // A circle can take very long to come round exactly.
    return movesSinceMeal_ > kLongestHunger * std::ssize(game.board().playableCells());
}

}  // namespace snake
