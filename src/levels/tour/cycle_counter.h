#pragma once

#include <array>

#include "rules/board.h"

namespace snake {

// Knows which cells lie on one path or cycle while links come and go, with two links at a cell at
// most. Each path is a splay tree (Sleator and Tarjan), so a call takes logarithmic time on
// average, where a walk along a cycle could take as long as the floor is large.
class CycleCounter {
public:
    explicit CycleCounter(int cells);

    void link(Cell one, Cell other);
    void cut(Cell one, Cell other);

    int cycleCount() const { return cycleCount_; }
    bool areJoined(Cell one, Cell other);
    // These two are of the path or cycle through `cell`.
    int lengthAt(Cell cell);
    Cell cellAt(Cell cell, int place);

private:
    struct Node {
        Cell parent = kNoCell;
        std::array<Cell, 2> children{};  // the cells before it, and those after it
        int size = 1;
        bool isReversed = false;  // its subtree has yet to be turned round
        bool isClosed = false;    // of a root: its last cell is linked to its first
    };

    int placeOf(Cell cell);
    void attach(Cell upper, std::size_t side, Cell lower);
    void passReversalDown(Cell cell);
    std::size_t sideOf(Cell cell) const;
    void rotate(Cell cell);
    void splay(Cell cell);

    CellArray<Node> nodes_;
    int cycleCount_ = 0;
};

}  // namespace snake
