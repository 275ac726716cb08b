#pragma once

#include <vector>

#include "levels/tour/cycle_cover.h"

namespace snake {

// Hill climbing: changes a cover of one cycle at random, and keeps each change that leaves it no
// shorter.
class HillClimber {
public:
    // `anchor` is a cell of the cycle. If cells are pinned, it is one of those.
    HillClimber(CycleCover cover, Cell anchor, Random& random);

    int length() const { return length_; }
    std::vector<Cell> cells() const { return cover_.cycleFrom(anchor_); }

    void lengthen(int attempts);
    // Takes in a hole at any cost in length, and keeps it from then on. False if no attempt did.
    bool takeIn(Cell hole, int attempts);

private:
    void tryToFill(Cell hole, const CycleCover& start, int leastLength);

    CycleCover cover_;
    Cell anchor_;
    Cell kept_ = kNoCell;
    int length_;
    Random& random_;
};

}  // namespace snake
