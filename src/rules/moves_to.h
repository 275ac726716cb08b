#pragma once

#include <algorithm>
#include <span>

#include "rules/breadth_first_search.h"
#include "rules/field.h"

namespace snake {

// The fewest moves to a goal, through portals, and round walls and the bodies as they lie now.
class MovesTo {
public:
    static constexpr int kNoWay = BreadthFirstSearch::kUnreached;

    MovesTo(const Field& field, Cell goal) : search_(field.board().mapSize().area()) {
        search_.run(goal, [&](Cell cell, auto enter) {
            for (const Direction direction : kDirections) {
                if (const Cell next = field.neighbour(cell, direction); field.isFree(next)) {
                    enter(next);
                }
            }
            return true;
        });
    }

    int from(Cell cell) const { return search_.distance(cell); }

    // The same for a cell that need not be free.
    int fromHead(const Field& field, Cell head) const {
        int least = kNoWay;
        for (const Direction direction : kDirections) {
            least = std::min(least, from(field.neighbour(head, direction)) + 1);
        }
        return least;
    }

    // The goal, and then the cells from which it can be reached.
    std::span<const Cell> nearestFirst() const { return search_.reached(); }

private:
    BreadthFirstSearch search_;
};

}  // namespace snake
