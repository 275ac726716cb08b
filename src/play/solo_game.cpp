#include "play/solo_game.h"

namespace snake {

SoloGame::SoloGame(const SharedBoard& board, std::optional<Seed> seed)
    : OneSnakeGame(GameKind::solo, seed, board), random_(seed.value_or(0)) {
    drawNextFood();
}

bool SoloGame::isOver() const {
    // A recording may lay food in dead ends, and so go on after the board is full.
    const bool hasFilledDeadEnds = game_.body().size() == game_.board().reachableCells().size();
    return isGivenUp_ || game_.crashed() || (seed() ? game_.isOver() : hasFilledDeadEnds);
}

void SoloGame::moveSnakes(Both<Direction> moves) {
    if (game_.step(moves[kFirst]) == Game::Outcome::ate) {
        drawNextFood();
    }
}

void SoloGame::drawNextFood() {
    if (seed() && !game_.isOver()) {
        game_.placeFood(drawFood(game_.field(), random_));
    }
}

}  // namespace snake
