#include "game/game.h"

#include <gsl/assert>

namespace snake {

Game::Game(const SharedBoard& board)
    : Game(board, {board->cellAt(board->layout().tail), board->cellAt(board->layout().head)}, 0) {}

Game::Game(const SharedBoard& board, const std::vector<Cell>& tailToHead, std::int64_t moves)
    : board_(board),
      slot_(board_->mapSize().area(), kUnreachable),
      heading_(board_->directionBetween(tailToHead.at(tailToHead.size() - 2), tailToHead.back())),
      moves_(moves) {
    free_.reserve(board_->playableCells().size());
    for (const Cell cell : board_->reachableCells()) {
        release(cell);
    }
    for (const Cell cell : tailToHead) {
        advanceHead(cell);
    }
}

Game::Outcome Game::step(Direction direction) {
    Expects(!crashed());
    ++moves_;
    const Cell target = board_->neighbour(head(), direction);
    // The tail has not moved yet, so its cell is as fatal as any other.
    if (!isFree(target)) {
        fatalCell_ = target;
        return Outcome::crashed;
    }
    heading_ = direction;
    advanceHead(target);
    if (target == food_) {
        food_.reset();
        return Outcome::ate;
    }
    release(tail());
    body_.pop_back();
    return Outcome::moved;
}

void Game::placeFood(Cell cell) {
    Expects(!food_ && isFree(cell));
    food_ = cell;
}

Cell Game::foodCell() const {
    Expects(food_);
    return *food_;
}

// Food is drawn by its place in free_, so the order kept here and in `release` is part of what a
// seed means.
void Game::advanceHead(Cell cell) {
    Expects(isFree(cell));
    if (slot_[cell] != kFreeDeadEnd) {
        const Cell last = free_.back();
        free_[static_cast<std::size_t>(slot_[cell])] = last;
        slot_[last] = slot_[cell];
        free_.pop_back();
    }
    slot_[cell] = kBody;
    body_.push_front(cell);
}

void Game::release(Cell cell) {
    if (board_->isPlayable(cell)) {
        slot_[cell] = static_cast<int>(free_.size());
        free_.push_back(cell);
    } else {
        slot_[cell] = kFreeDeadEnd;
    }
}

}  // namespace snake
