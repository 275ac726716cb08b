#include "play/solo_game.h"

namespace snake {

SoloGame::SoloGame(const SharedBoard& board, Seed seed, bool isRecorded)
    : game_(board), seed_(seed), random_(seed) {
    if (isRecorded) {
        recording_ = {.layout = board->layout(), .seed = seed};
    }
    layFood();
}

SoloGame::SoloGame(Game position, const Recording& script)
    : game_(std::move(position)), seed_(script.seed.value_or(0)), random_(seed_), script_(&script) {
    layFood();
}

void SoloGame::askAndStep(Player& player) {
    Expects(!isOver());
    if (const std::optional<Direction> move = player.chooseMove(game_)) {
        step(*move);
    } else {
        isGivenUp_ = true;
    }
}

bool SoloGame::isOver() const {
    // A recording with food in dead ends can go on after the board is full.
    return isGivenUp_ ||
           (script_ != nullptr ? game_.moves() == std::ssize(script_->moves) : game_.isOver());
}

Game::Outcome SoloGame::step(Direction direction) {
    const Game::Outcome outcome = game_.step(direction);
    if (recording_ && game_.moves() <= Recording::kMostMoves) {
        recording_->moves += kMoveLetters[indexOf(direction)];
    }
    if (outcome == Game::Outcome::ate && (script_ != nullptr || !game_.isOver())) {
        layFood();
    }
    return outcome;
}

void SoloGame::layFood() {
    if (script_ != nullptr) {
        if (const std::size_t meal = game_.body().size() - 2; meal < script_->meals.size()) {
            game_.placeFood(game_.board().cellAt(script_->meals[meal].food));
        }
        return;
    }
    game_.placeFood(drawFood(game_.field(), random_));
    if (recording_ && game_.moves() <= Recording::kMostMoves) {
        recording_->meals.push_back(
            {game_.board().pointOf(game_.foodCell()), recording_->moves.size()});
    }
}

}  // namespace snake
