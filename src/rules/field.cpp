#include "rules/field.h"

namespace snake {
namespace {

Cell anyOf(std::span<const Cell> cells, Random& random) {
    return cells[static_cast<std::size_t>(random.below(static_cast<int>(cells.size())))];
}

}  // namespace

Field::Field(const SharedBoard& board)
    : board_(board.get()), slot_(board->mapSize().area(), kUnreachable) {
    free_.reserve(board->playableCells().size());
    for (const Cell cell : board->reachableCells()) {
        release(cell);
    }
}

Cell Field::foodCell() const {
    Expects(food_);
    return *food_;
}

void Field::placeFood(Cell cell, int growth) {
    Expects(!food_ && isFree(cell) && growth > 0);
    food_ = cell;
    foodGrowth_ = growth;
}

int Field::takeFood() {
    Expects(food_);
    food_.reset();
    return foodGrowth_;
}

// The first draw does not depend on the play, so two players with one seed meet the same food
// unless a snake lies on it. With the second as a fallback, all free cells stay equally likely.
Cell drawFood(const Field& field, Random& random) {
    const Cell anywhere = anyOf(field.board().reachableCells(), random);
    const Cell fallback = anyOf(field.freeCells(), random);
    return field.isFree(anywhere) && field.board().isPlayable(anywhere) ? anywhere : fallback;
}

}  // namespace snake
