#pragma once

#include <cstddef>
#include <vector>

#include "rules/board.h"

namespace snake {

// How far cells are from the food, round walls but through bodies. It is a breadth-first search
// that goes on by a fixed number of cells each move, so that no move after the first takes longer
// on a large board.
class WayToFood {
public:
    explicit WayToFood(const Board& board) : board_(board), marks_(board.mapSize().area()) {}

    // Call it once a move, with the head that will ask.
    void update(Cell food, Cell head);
    // Until the search has reached the head, this is the distance as if there were no walls.
    int movesFrom(Point point) const;

private:
    struct Mark {
        int search = 0;  // that reached the cell last, which saves clearing the marks
        int moves = 0;
    };

    const Board& board_;
    CellArray<Mark> marks_;
    std::vector<Cell> queue_;  // the food first
    std::size_t next_ = 0;
    int search_ = 0;
    bool hasReachedHead_ = false;
};

}  // namespace snake
