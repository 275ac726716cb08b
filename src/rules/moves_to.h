#pragma once

#include <algorithm>

#include "rules/field.h"

namespace snake {

// The fewest moves to a goal, round walls and the bodies as they lie now.
class MovesTo {
public:
    static constexpr int kNoWay = 1'000'000;

    MovesTo(const Field& field, Cell goal) : moves_(field.board().mapSize().area(), kNoWay) {
        const Board& board = field.board();
        const auto isFree = [&](Cell cell) { return field.isFree(cell); };
        for (const Cell cell : board.flood(goal, isFree)) {
            moves_[cell] = cell == goal ? 0 : fromHead(board, cell);
        }
    }

    int from(Cell cell) const { return moves_[cell]; }

    // The same for a cell that need not be free.
    int fromHead(const Board& board, Cell head) const {
        int least = kNoWay;
        for (const Direction direction : kDirections) {
            least = std::min(least, moves_[board.neighbour(head, direction)] + 1);
        }
        return least;
    }

private:
    CellArray<int> moves_;
};

}  // namespace snake
