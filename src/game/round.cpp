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

Round::Round(Game position, const Recording& script)
    : game_(std::move(position)), seed_(script.seed.value_or(0)), random_(seed_), script_(&script) {
    layFood();
}

void Round::askAndStep(Player& player) {
    Expects(!isOver());
    if (const std::optional<Direction> move = player.chooseMove(game_)) {
        step(*move);
    } else {
        isGivenUp_ = true;
    }
}

void Round::playToEnd(Player& player) {
    while (!isOver()) {
        askAndStep(player);
    }
}

bool Round::isOver() const {
    // A recording with food in dead ends can go on after the board is full.
    return isGivenUp_ ||
           (script_ != nullptr ? game_.moves() == std::ssize(script_->moves) : game_.isOver());
}

Game::Outcome Round::step(Direction direction) {
    const Game::Outcome outcome = game_.step(direction);
    if (recording_ && game_.moves() <= Recording::kMostMoves) {
        recording_->moves += kMoveLetters[indexOf(direction)];
    }
    if (outcome == Game::Outcome::ate && (script_ != nullptr || !game_.isOver())) {
        layFood();
    }
    return outcome;
}

void Round::layFood() {
    if (script_ != nullptr) {
        if (const std::size_t meal = game_.body().size() - 2; meal < script_->meals.size()) {
            game_.placeFood(game_.board().cellAt(script_->meals[meal].food));
        }
        return;
    }
    // The first draw does not depend on the play, so two players with one seed meet the same food
    // unless a snake lies on it. With the second as a fallback, all free cells stay equally likely.
    const Cell anywhere = anyOf(game_.board().reachableCells(), random_);
    const Cell fallback = anyOf(game_.freeCells(), random_);
    const bool canHoldFood = game_.isFree(anywhere) && game_.board().isPlayable(anywhere);
    game_.placeFood(canHoldFood ? anywhere : fallback);
    if (recording_ && game_.moves() <= Recording::kMostMoves) {
        recording_->meals.push_back(
            {game_.board().pointOf(game_.foodCell()), recording_->moves.size()});
    }
}

}  // namespace snake
