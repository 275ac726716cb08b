#include "levels/tour/floor.h"

namespace snake {

Floor::Floor(const Board& board, Edges edges)
    : cells_(board.playableCells()), mapSize_(board.mapSize()), around_(mapSize_.area()) {
    for (const Cell cell : board.reachableCells()) {
        for (const Direction direction : kDirections) {
            const Cell next = edges == Edges::closed ? cell + board.cellAt(offsetOf(direction))
                                                     : board.neighbour(cell, direction);
            around_[cell][indexOf(direction)] = board.isPlayable(next) ? next : kNoCell;
        }
    }
}

bool Floor::hasSquare(Cell topLeft) const {
    const Cell below = topLeft + mapSize_.width;
    return neighbour(topLeft, Direction::right) == topLeft + 1 &&
           neighbour(topLeft, Direction::down) == below &&
           neighbour(below, Direction::right) == below + 1;
}

}  // namespace snake
