#include "rules/board.h"

#include <iterator>

namespace snake {

Board::Board(Layout layout)
    : layout_(std::move(layout)),
      strides_{-1, 1, -mapSize().width, mapSize().width},
      ground_(mapSize().area(), Ground::floor),
      wrapped_(mapSize().area()),
      isPlayable_(mapSize().area()) {
    Expects(kBoardLimits.allow(size()));
    for (const Point wall : layout_.innerWalls) {
        Expects(mapSize().contains(wall));
        ground_[cellAt(wall)] = Ground::wall;
    }
    for (const auto& [letter, ends] : layout_.portals) {
        const Cell one = cellAt(ends.front());
        const Cell other = cellAt(ends.back());
        Expects(!isFloor(one) && !isFloor(other));
        portals_.insert(portals_.end(), {{letter, one, other}, {letter, other, one}});
    }
    buildEdges();
    findPlayableCells();
}

// One portal may lead into another. Such a chain is never a loop, since it starts on the floor and
// each step has only one step before it.
Cell Board::passThrough(Cell cell, Direction direction, std::span<const Portal> portals) const {
    const auto portal = std::ranges::find(portals, cell, &Portal::cell);
    return portal == portals.end() ? cell : landing(portal->twin, direction, portals);
}

void Board::buildEdges() {
    const auto [width, height] = size();
    for (Cell cell = 0; cell < wrapped_.size(); ++cell) {
        const Point point = pointOf(cell);
        const Point wrapped{(point.x + width - 1) % width + 1, (point.y + height - 1) % height + 1};
        wrapped_[cell] = layout_.wraps ? cellAt(wrapped) : cell;
        if (wrapped != point) {
            ground_[cell] = Ground::wall;
        }
    }
    // An edge is open only where there is floor on both sides of it.
    for (Cell cell = 0; cell < wrapped_.size(); ++cell) {
        for (const Direction direction : kDirections) {
            const Cell next = cell + strides_[indexOf(direction)];
            if (ground_[cell] == Ground::floor && wrapped_[next] != next &&
                ground_[wrapped_[next]] == Ground::floor) {
                ground_[next] = Ground::openEdge;
            }
        }
    }
}

void Board::findPlayableCells() {
    // While a picture is read, its head is not yet known, and the usual start may be a portal.
    if (std::ranges::count(portals_, cellAt(layout_.head), &Portal::cell) == 0) {
        flood(cellAt(layout_.head), isPlayable_);
    }
    for (Cell cell = 0; cell < isPlayable_.size(); ++cell) {
        if (isPlayable(cell)) {
            reachable_.push_back(cell);
        }
    }
    dropDeadEnds();
    std::ranges::copy_if(reachable_, std::back_inserter(playable_),
                         [&](Cell cell) { return isPlayable(cell); });
}

// A cell with one way out is the tip of a dead end. Dropping it may make a tip of the next cell.
void Board::dropDeadEnds() {
    CellArray<std::uint8_t> isKept = isPlayable_;
    std::size_t dropped = 0;
    for (Cell cell : reachable_) {
        while (isKept[cell] != 0) {
            int ways = 0;
            Cell next = cell;
            for (const Direction direction : kDirections) {
                if (const Cell other = landing(cell, direction);
                    isKept[other] != 0 && other != cell && other != next) {
                    ++ways;
                    next = other;
                }
            }
            if (ways > 1) {
                break;
            }
            isKept[std::exchange(cell, next)] = 0;
            ++dropped;
        }
    }
    hasLoop_ = dropped < reachable_.size();
    if (hasLoop_) {
        isPlayable_ = std::move(isKept);
    }
}

}  // namespace snake
