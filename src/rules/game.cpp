#include "rules/game.h"

#include <gsl/assert>

namespace snake {

Snake::Snake(Field& field, const std::vector<Cell>& tailToHead)
    : body_(tailToHead.rbegin(), tailToHead.rend()),
      heading_(field.board().directionBetween(body_.at(1), head())) {
    for (const Cell cell : tailToHead) {
        field.cover(cell);
    }
}

// The tail has not moved yet, so its cell is as fatal as any other.
bool Snake::canMove(const Field& field, Direction direction) const {
    return field.isFree(field.board().neighbour(head(), direction));
}

Snake::Outcome Snake::move(Field& field, Direction direction) {
    const Cell target = field.board().neighbour(head(), direction);
    if (!canMove(field, direction)) {
        crashInto(target);
        return Outcome::crashed;
    }
    heading_ = direction;
    field.cover(target);
    body_.push_front(target);

    const bool eats = target == field.food();
    if (eats) {
        growthLeft_ += field.takeFood();
    }
    // A snake grows by leaving its tail where it is.
    if (growthLeft_ > 0) {
        --growthLeft_;
    } else {
        field.release(tail());
        body_.pop_back();
    }
    return eats ? Outcome::ate : Outcome::moved;
}

Game::Game(const SharedBoard& board)
    : Game(board, {board->cellAt(board->layout().tail), board->cellAt(board->layout().head)}, 0) {}

Game::Game(const SharedBoard& board, const std::vector<Cell>& tailToHead, std::int64_t moves)
    : field_(board), snake_(field_, tailToHead), moves_(moves) {}

Game::Outcome Game::step(Direction direction) {
    Expects(!crashed());
    ++moves_;
    return snake_.move(field_, direction);
}

}  // namespace snake
