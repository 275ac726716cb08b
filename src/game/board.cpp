#include "game/board.h"

#include <algorithm>
#include <gsl/assert>
#include <utility>

namespace snake {

Board::Board(Layout layout)
    : layout_(std::move(layout)),
      strides_{-1, 1, -mapSize().width, mapSize().width},
      ground_(mapSize().area(), Ground::floor),
      landing_(mapSize().area()) {
    Expects(kBoardLimits.allow(size()));
    for (const Point wall : layout_.innerWalls) {
        Expects(mapSize().contains(wall));
        ground_[cellAt(wall)] = Ground::wall;
    }
    buildEdges();
    findPlayableCells();
}

Direction Board::directionBetween(Cell from, Cell adjacent) const {
    const auto found = std::ranges::find_if(
        kDirections, [&](Direction direction) { return neighbour(from, direction) == adjacent; });
    Expects(found != kDirections.end());
    return *found;
}

void Board::buildEdges() {
    const auto [width, height] = size();
    for (Cell cell = 0; cell < landing_.size(); ++cell) {
        const Point point = pointOf(cell);
        const Point wrapped{(point.x + width - 1) % width + 1, (point.y + height - 1) % height + 1};
        landing_[cell] = layout_.wraps ? cellAt(wrapped) : cell;
        if (wrapped != point) {
            ground_[cell] = Ground::wall;
        }
    }
    // An edge is open only where there is floor on both sides of it.
    for (Cell cell = 0; cell < landing_.size(); ++cell) {
        for (const Direction direction : kDirections) {
            const Cell next = cell + strides_[indexOf(direction)];
            if (ground_[cell] == Ground::floor && landing_[next] != next &&
                ground_[landing_[next]] == Ground::floor) {
                ground_[next] = Ground::openEdge;
            }
        }
    }
}

void Board::findPlayableCells() {
    CellArray<std::uint8_t> reached(ground_.size());
    flood(cellAt(layout_.head), reached);
    for (Cell cell = 0; cell < reached.size(); ++cell) {
        if (reached[cell] != 0) {
            playable_.push_back(cell);
        }
    }
}

}  // namespace snake
