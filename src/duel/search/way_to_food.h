#pragma once

#include <algorithm>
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
    void update(Cell food, Cell head) {
        if (queue_.empty() || queue_.front() != food) {
            queue_.reserve(board_.reachableCells().size());
            queue_.assign(1, food);
            next_ = 0;
            marks_[food] = {++search_, 0};
        }
        for (const std::size_t end = next_ + kCellsAMove; next_ < std::min(end, queue_.size());
             ++next_) {
            const Cell cell = queue_[next_];
            for (const Direction direction : kDirections) {
                const Cell beside = board_.landing(cell, direction);
                if (marks_[beside].search != search_ && board_.isFloor(beside)) {
                    marks_[beside] = {search_, marks_[cell].moves + 1};
                    queue_.push_back(beside);
                }
            }
        }
        hasReachedHead_ = marks_[head].search == search_;
    }

    // Until the search has reached the head, this is the distance as if there were no walls.
    int movesFrom(Cell cell) const {
        if (!hasReachedHead_) {
            return board_.movesBetween(cell, queue_.front());
        }
        return marks_[cell].search == search_ ? marks_[cell].moves
                                              : marks_[queue_.back()].moves + 1;
    }

private:
    static constexpr std::size_t kCellsAMove = 10'000;

    struct Mark {
        int search = 0;  // the last search to reach the cell, so that marks need no clearing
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
