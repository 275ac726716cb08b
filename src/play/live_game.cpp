#include "play/live_game.h"

#include <gsl/assert>

namespace snake {

void LiveGame::record(const Both<std::string>& players) {
    Expects(moves_ == 0);
    recording_ = {.kind = kind_, .layout = board().layout(), .seed = seed_, .course = course()};
    if (kind_ == GameKind::duel) {
        recording_->players = players;
    }
    recordRound();
}

void LiveGame::step(Both<Direction> moves) {
    const std::optional<Cell> food = field().food();
    ++moves_;
    moveSnakes(moves);
    if (Recording::Round* const round = recordedRound()) {
        for (const Side side : sides()) {
            round->moves[side] += kMoveLetters[indexOf(moves[side])];
        }
    }
    if (field().food() != food) {
        lastMeal_ = moves_;
        lastEaten_ = food.value_or(kNoCell);
        recordFood();
    }
}

void LiveGame::forfeit(Side side) {
    Expects(!isRoundOver());
    giveUp(side);
    // The recording of one snake needs no note of it, for nothing follows.
    if (Recording::Round* const round = recordedRound();
        round != nullptr && kind_ == GameKind::duel) {
        round->forfeitedBy = side;
    }
}

void LiveGame::startNextRound(const std::optional<Both<Placing>>& starts) {
    Expects(isRoundOver() && !isOver());
    setUpRound(starts);
    movesBeforeRound_ = moves_;
    recordRound();
}

void LiveGame::layFood(Cell cell) {
    Expects(!seed_);
    placeFood(cell);
    recordFood();
}

Recording::Round* LiveGame::recordedRound() {
    return recording_ && moves_ <= recording_->mostMoves() ? &recording_->rounds.back() : nullptr;
}

void LiveGame::recordRound() {
    if (recording_ && moves_ <= recording_->mostMoves()) {
        Recording::Round& round = recording_->rounds.emplace_back();
        for (const Side side : sides()) {
            round.starts[side] = {board().pointOf(snake(side).head()),
                                  board().pointOf(snake(side).tail())};
        }
        recordFood();
    }
}

void LiveGame::recordFood() {
    if (Recording::Round* const round = recordedRound(); round != nullptr && field().food()) {
        round->meals.push_back({board().pointOf(field().foodCell()), round->moves[kFirst].size()});
    }
}

}  // namespace snake
