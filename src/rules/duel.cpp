#include "rules/duel.h"

#include <gsl/assert>

#include "rules/moves_to.h"

namespace snake {
namespace {

Snake snakeAt(Field& field, Placing start) {
    return {field, {field.board().cellAt(start.tail), field.board().cellAt(start.head)}};
}

// Any two cells are joined through the first, so twice the longest way to that one is enough.
int movesToCross(const Field& empty) {
    const MovesTo first(empty, empty.board().reachableCells().front());
    return 2 * first.from(first.nearestFirst().back());
}

}  // namespace

Duel::Duel(const SharedBoard& board, const Both<Placing>& starts, OldFood oldFood)
    : field_(board),
      oldFood_(oldFood),
      movesToCross_(movesToCross(field_)),
      snakes_{snakeAt(field_, starts[kFirst]), snakeAt(field_, starts[kSecond])} {}

void Duel::step(Both<Direction> moves) {
    Expects(!isOver());
    ++moves_;

    // 1. Check both moves before either is made, so that neither snake goes first.
    Both<Cell> targets{};
    Both<bool> dies{};
    for (const Side side : kSides) {
        targets[side] = board().neighbour(snake(side).head(), moves[side]);
        dies[side] = !snake(side).canMove(field_, moves[side]);
    }

    // 2. Heads meet on one free cell, or face to face. Only a longer snake lives through that.
    const bool meetOnCell = targets[kFirst] == targets[kSecond] && !dies[kFirst];
    const bool meetFaceToFace =
        targets[kFirst] == snake(kSecond).head() && targets[kSecond] == snake(kFirst).head();
    const bool headsMeet = meetOnCell || meetFaceToFace;
    if (headsMeet) {
        dies = {longer() != kFirst, longer() != kSecond};
    }

    // 3. Move. The survivor of a meeting face to face has nowhere to go.
    for (const Side side : kSides) {
        if (dies[side]) {
            snakes_[side].crashInto(targets[side]);
        } else if (!meetFaceToFace) {
            snakes_[side].move(field_, moves[side]);
        }
    }

    // 4. The survivor takes the round, or the longer snake if it cannot go on.
    if (dies[kFirst] || dies[kSecond]) {
        const std::optional<Side> survivor = dies[kFirst] ? kSecond : kFirst;
        finish(headsMeet ? End::headsMet : End::crash,
               dies[kFirst] && dies[kSecond] ? std::nullopt : survivor);
    } else if (!field_.food() && field_.freeCells().empty()) {
        finish(End::boardFull, longer());
    } else if (movesLeft() == 0) {
        finish(End::timeUp, longer());
    }

    // 5. Food does not lie for ever, or the longer snake could guard it until time is up.
    if (!isOver() && field_.food() && oldFood_ == OldFood::moves) {
        ageFood();
    }
}

// Before the warning there is time to cross the board, and for both bodies to get out of the way.
void Duel::placeFood(Cell cell) {
    field_.placeFood(cell);
    foodMovesLeft_ =
        movesToCross_ + snake(kFirst).length() + snake(kSecond).length() + kMovesOfWarning;
}

std::optional<int> Duel::movesUntilFoodMoves() const {
    const bool isWarning = !isOver() && field_.food() && foodMovesLeft_ <= kMovesOfWarning;
    return isWarning ? std::optional(foodMovesLeft_) : std::nullopt;
}

// Food with no other cell to go to starts its time again.
void Duel::ageFood() {
    if (--foodMovesLeft_ == 0) {
        const Cell cell = field_.foodCell();
        field_.takeFood();
        if (field_.freeCells().size() <= 1) {
            placeFood(cell);
        }
    }
}

std::optional<Side> Duel::longer() const {
    return sideWithMore({snake(kFirst).length(), snake(kSecond).length()});
}

void Duel::finish(End end, std::optional<Side> winner) {
    Expects(!isOver());
    end_ = end;
    winner_ = winner;
}

}  // namespace snake
