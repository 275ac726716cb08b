// Quick estimates of travel on the streets, with the tail moving as it really will. They ignore
// that a route can get in its own way, so they guide the search and never decide safety.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "autopilot/planner/safety.h"
#include "rules/breadth_first_search.h"

namespace snake {

// Moves from each cell to the food, for a route that is to arrive by a given move.
class MovesToFood {
public:
    explicit MovesToFood(const StreetMap& streets)
        : streets_(streets), search_(streets.cellCount()) {}

    void measure(const BodyMarks& body, Cell food, int arrival);
    int from(Cell cell) const { return std::min(search_.distance(cell), streets_.cellCount()); }

private:
    const StreetMap& streets_;
    BreadthFirstSearch search_;
};

// The first move on which the head could be at each cell, if it could wait for the way to clear.
class MovesFromHead {
public:
    enum class WaitFor : std::uint8_t { cells, cellsAndRings };

    explicit MovesFromHead(const StreetMap& streets)
        : streets_(streets), moves_(streets.cellCount()) {}

    // Gives up at `limit`. With a goal, it stops there and returns the moves to that.
    int measure(const BodyMarks& body, WaitFor waitFor, int limit, Cell goal = kNoMark);
    // Of the last measure: the sum over the free cells, with none counted as further than `most`.
    std::int64_t sumUpTo(int most) const;

private:
    // A list of cells for each move number, linked through one vector.
    struct Entry {
        Cell cell;
        int next;
    };

    void reach(Cell cell, int move);

    const StreetMap& streets_;
    CellArray<int> moves_;
    std::vector<int> firstEntry_;
    std::vector<Entry> entries_;
    std::vector<int> unreachedAfter_;  // the free cells, by move
};

}  // namespace snake
