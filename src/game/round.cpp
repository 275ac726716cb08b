#include "game/round.h"

namespace snake {
namespace {

Cell anyOf(std::span<const Cell> cells, Random& random) {
    return cells[static_cast<std::size_t>(random.below(static_cast<int>(cells.size())))];
}

}  // namespace

Round::Round(const SharedBoard& board, Seed seed, bool isRecorded)
    : game_(board), seed_(seed), random_(seed) {
    if (isRecorded) {
        recording_ = {.layout = board->layout(), .seed = seed};
    }
    layFood();
}

Game::Outcome Round::step(Direction direction) {
    const Game::Outcome outcome = game_.step(direction);
    if (recording_ && game_.moves() <= Recording::kMostMoves) {
        recording_->meals.back().moves += kMoveLetters[indexOf(direction)];
    }
    if (outcome == Game::Outcome::ate && !game_.isOver()) {
        layFood();
    }
    return outcome;
}

// The first draw does not depend on the play, so two players with one seed meet the same food
// unless a snake lies on it. With the second as a fallback, all free cells stay equally likely.
void Round::layFood() {
    const Cell anywhere = anyOf(game_.board().playableCells(), random_);
    const Cell fallback = anyOf(game_.freeCells(), random_);
    game_.placeFood(game_.isFree(anywhere) ? anywhere : fallback);
    if (recording_ && game_.moves() <= Recording::kMostMoves) {
        recording_->meals.push_back({game_.board().pointOf(game_.foodCell())});
    }
}

}  // namespace snake
