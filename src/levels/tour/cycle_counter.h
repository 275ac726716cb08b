#pragma once

#include <array>
#include <cstddef>
#include <cstdlib>
#include <utility>

#include "rules/board.h"

namespace snake {

// Knows which cells lie on one path or cycle while links come and go, with two links at a cell at
// most. Each path is a splay tree (Sleator and Tarjan), so a call takes logarithmic time on
// average, where a walk along a cycle could take as long as the floor is large.
class CycleCounter {
public:
    explicit CycleCounter(int cells) : nodes_(cells) { nodes_[kNoCell].size = 0; }

    void link(Cell one, Cell other) {
        if (areJoined(one, other)) {
            nodes_[other].isClosed = true;
            ++cycleCount_;
            return;
        }
        // Both are roots now. `one` must end its path, and `other` begin its own.
        nodes_[one].isReversed = nodes_[one].children[1] != kNoCell;
        nodes_[other].isReversed = nodes_[other].children[0] != kNoCell;
        passReversalDown(one);
        attach(one, 1, other);
    }

    void cut(Cell one, Cell other) {
        const int from = placeOf(one);
        const int to = placeOf(other);
        const bool wasClosed = std::exchange(nodes_[other].isClosed, false);
        cycleCount_ -= wasClosed ? 1 : 0;
        if (std::abs(from - to) > 1) {  // the link from the last cell to the first
            return;
        }
        const std::size_t side = from < to ? 0 : 1;
        const Cell part = nodes_[other].children[side];
        nodes_[part].parent = kNoCell;
        attach(other, side, kNoCell);
        // The two parts of a cycle still hang together by their far ends.
        if (wasClosed) {
            attach(cellAt(other, side == 0 ? nodes_[other].size - 1 : 0), 1 - side, part);
        }
    }

    int cycleCount() const { return cycleCount_; }

    bool areJoined(Cell one, Cell other) {
        splay(one);
        splay(other);
        return one == other || nodes_[one].parent != kNoCell;
    }

    // These two are of the path or cycle through `cell`.
    int lengthAt(Cell cell) {
        splay(cell);
        return nodes_[cell].size;
    }

    Cell cellAt(Cell cell, int place) {
        splay(cell);
        for (int before = 0; (before = nodes_[nodes_[cell].children[0]].size) != place;) {
            cell = nodes_[cell].children[place < before ? 0 : 1];
            place -= place < before ? 0 : before + 1;
            passReversalDown(cell);
        }
        splay(cell);
        return cell;
    }

private:
    struct Node {
        Cell parent = kNoCell;
        std::array<Cell, 2> children{};  // the cells before it, and those after it
        int size = 1;
        bool isReversed = false;  // its subtree has yet to be turned round
        bool isClosed = false;    // of a root: its last cell is linked to its first
    };

    int placeOf(Cell cell) {
        splay(cell);
        return nodes_[nodes_[cell].children[0]].size;
    }

    void attach(Cell upper, std::size_t side, Cell lower) {
        Node& node = nodes_[upper];
        node.children[side] = lower;
        node.size = 1 + nodes_[node.children[0]].size + nodes_[node.children[1]].size;
        nodes_[lower].parent = upper;
    }

    void passReversalDown(Cell cell) {
        Node& node = nodes_[cell];
        if (std::exchange(node.isReversed, false)) {
            std::swap(node.children[0], node.children[1]);
            for (const Cell child : node.children) {
                nodes_[child].isReversed = !nodes_[child].isReversed;
            }
        }
    }

    std::size_t sideOf(Cell cell) const {
        return nodes_[nodes_[cell].parent].children[1] == cell ? 1 : 0;
    }

    // Puts a cell in its parent's place.
    void rotate(Cell cell) {
        const Cell parent = nodes_[cell].parent;
        const Cell above = nodes_[parent].parent;
        const std::size_t side = sideOf(cell);
        if (above != kNoCell) {
            nodes_[above].children[sideOf(parent)] = cell;
        }
        nodes_[cell].parent = above;
        std::swap(nodes_[cell].isClosed, nodes_[parent].isClosed);
        attach(parent, side, nodes_[cell].children[1 - side]);
        attach(cell, 1 - side, parent);
    }

    // Makes a cell the root of its tree.
    void splay(Cell cell) {
        while (nodes_[cell].parent != kNoCell) {
            const Cell parent = nodes_[cell].parent;
            const Cell above = nodes_[parent].parent;
            for (const Cell each : {above, parent, cell}) {
                passReversalDown(each);
            }
            if (above != kNoCell) {
                rotate(sideOf(cell) == sideOf(parent) ? parent : cell);
            }
            rotate(cell);
        }
        passReversalDown(cell);
    }

    CellArray<Node> nodes_;
    int cycleCount_ = 0;
};

}  // namespace snake
