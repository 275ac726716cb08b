// What rules do with a round between its moves: lay and find items, build, and change snakes.

#include <algorithm>
#include <gsl/assert>
#include <optional>
#include <vector>

#include "rules/round.h"

namespace snake {

Cell Round::drawEmptyCell(Random& random) const {
    Expects(hasRoomForItem());
    while (true) {
        const Cell cell = drawFood(field_, random);
        if (isEmpty(cell)) {
            return cell;
        }
    }
}

void Round::lay(const Item& item) {
    Expects(isEmpty(item.cell));
    items_.push_back(item);
}

void Round::remove(Cell cell) {
    std::erase_if(items_, [&](const Item& item) { return item.cell == cell; });
}

void Round::buildWall(Cell cell) {
    Expects(isEmpty(cell));
    field_.buildWall(cell);
}

void Round::openPortals(char letter, Cell one, Cell other) {
    Expects(isEmpty(one) && isEmpty(other));
    field_.openPortals(letter, one, other);
}

void Round::reverse(Side side, Direction heading, int rest) {
    Snake& turned = snakes_[side];
    std::ranges::reverse(turned.body_);
    turned.heading_ = heading;
    turned.restLeft_ = rest;
}

void Round::takeAway(Side side) {
    Expects(!snake(side).isAlive() && !snake(side).isGone());
    for (const Cell cell : snake(side).body()) {
        field_.release(cell);
    }
    snakes_[side].isGone_ = true;
}

}  // namespace snake
