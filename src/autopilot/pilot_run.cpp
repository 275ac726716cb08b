#include "autopilot/pilot_run.h"

#include <bit>
#include <gsl/assert>
#include <utility>

namespace snake {
namespace {

// A circle can take very long to come round exactly, so hunger has a limit too, in moves a cell.
constexpr std::int64_t kLongestHunger = 50;

}  // namespace

PilotRun::PilotRun(Round round, const PilotKind& kind)
    : round_(std::move(round)), pilot_(kind.make(game().board())) {}

void PilotRun::step() {
    Expects(result_ == Result::playing);
    const std::optional<Direction> move = pilot_->chooseMove(game());
    if (move) {
        movesSinceMeal_ = round_.step(*move) == Game::Outcome::ate ? 0 : movesSinceMeal_ + 1;
    }
    if (!move || game().isOver()) {
        end(Result::lost);
    } else if (isCircling()) {
        end(Result::stalled);
    }
}

// A pilot that is back in an earlier position, with the same food, will go round for ever. Keeping
// the position at each power of two finds that without a history (Brent's method).
bool PilotRun::isCircling() {
    if (movesSinceMeal_ < game().length()) {
        earlierBody_.clear();
        return false;
    }
    if (game().body() == earlierBody_) {
        return true;
    }
    if (std::has_single_bit(static_cast<std::uint64_t>(movesSinceMeal_))) {
        earlierBody_ = game().body();
    }
    return movesSinceMeal_ > kLongestHunger * std::ssize(game().board().playableCells());
}

void PilotRun::end(Result unlessWon) {
    result_ = game().isLongEnoughToWin() ? Result::won : unlessWon;
}

}  // namespace snake
