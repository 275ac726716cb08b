#include "rules/round.h"

#include <array>
#include <gsl/assert>

namespace snake {

Round::Round(const SharedBoard& board)
    : Round(board, std::array{Placing{board->layout().head, board->layout().tail}}) {}

Round::Round(const SharedBoard& board, std::span<const Placing> starts) : field_(board) {
    for (const Placing& start : starts) {
        addSnake({board->cellAt(start.tail), board->cellAt(start.head)});
    }
}

void Round::addSnake(const std::vector<Cell>& tailToHead) {
    Snake& snake = snakes_.emplace_back();
    for (const Cell cell : tailToHead) {
        field_.cover(cell);
        snake.body_.push_front(cell);
    }
    snake.heading_ = field_.directionBetween(snake.body_.at(1), snake.head());
    outcomes_.emplace_back();
}

std::span<const Outcome> Round::step(std::span<const Direction> moves) {
    Expects(moves.size() == snakes_.size());
    ++moves_;
    // 1. Judge every move before any is made, so that no snake goes first.
    for (Side side = kFirst; side < snakes_.size(); ++side) {
        outcomes_[side] = {.loss = isMoving(side) ? lossOf(side, moves) : std::nullopt};
    }
    // 2. Make them. The survivor of a meeting face to face has nowhere to go.
    for (Side side = kFirst; side < snakes_.size(); ++side) {
        if (outcomes_[side].loss) {
            snakes_[side].loss_ = outcomes_[side].loss;
        } else if (Snake& resting = snakes_[side]; resting.restLeft_ > 0) {
            --resting.restLeft_;
            resting.heading_ = isSafe(targetOf(side, moves[side])) ? moves[side] : resting.heading_;
        } else if (snake(side).isAlive() && canMove(moves[side], side)) {
            outcomes_[side].eaten = advance(side, moves[side]);
        }
    }
    return outcomes_;
}

std::optional<Loss> Round::lossOf(Side side, std::span<const Direction> moves) const {
    const Snake& mover = snake(side);
    const Cell target = targetOf(side, moves[side]);
    // Heads meet on one free cell, or face to face. Only a longer snake lives through that.
    for (Side other = kFirst; other < snakes_.size(); ++other) {
        if (other == side || !isMoving(other)) {
            continue;
        }
        const Cell itsTarget = targetOf(other, moves[other]);
        const bool isFaceToFace = target == snake(other).head() && itsTarget == mover.head();
        const bool meet = isFaceToFace || (target == itsTarget && isFree(target));
        if (meet && mover.length() <= snake(other).length()) {
            return Loss{Loss::Cause::headOn, target};
        }
        if (isFaceToFace) {
            return std::nullopt;
        }
    }
    if (isFree(target)) {
        // A snake needs a head and a tail.
        const Item* const item = itemAt(target);
        const bool isTooShort =
            item != nullptr && mover.length() + mover.growthLeft() + item->growth < 2;
        return isTooShort ? std::optional(Loss{Loss::Cause::poison, target}) : std::nullopt;
    }
    if (!field_.isBody(target)) {
        return Loss{Loss::Cause::wall, target};
    }
    if (target == mover.body()[1]) {
        return Loss{Loss::Cause::turningBack, target};
    }
    const bool isOwn = std::ranges::count(mover.body(), target) > 0;
    return Loss{isOwn ? Loss::Cause::ownBody : Loss::Cause::rival, target};
}

// Gives what the snake has eaten.
std::optional<Item> Round::advance(Side side, Direction move) {
    Snake& mover = snakes_[side];
    const Cell target = targetOf(side, move);
    field_.cover(target);
    mover.body_.push_front(target);
    mover.heading_ = move;

    std::optional<Item> eaten;
    if (const auto item = std::ranges::find(items_, target, &Item::cell); item != items_.end()) {
        eaten = *item;
        mover.growthLeft_ += item->growth;
        items_.erase(item);
    }
    // A snake grows by leaving its tail where it is.
    for (--mover.growthLeft_; mover.growthLeft_ < 0; ++mover.growthLeft_) {
        field_.release(mover.tail());
        mover.body_.pop_back();
    }
    return eaten;
}

std::span<const Outcome> Round::forfeit(std::span<const Side> sides) {
    std::ranges::fill(outcomes_, Outcome());
    for (const Side side : sides) {
        snakes_[side].loss_ = outcomes_[side].loss = Loss{Loss::Cause::forfeit};
    }
    return outcomes_;
}

}  // namespace snake
