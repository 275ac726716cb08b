#pragma once

#include <vector>

#include "levels/tour/floor.h"
#include "levels/tour/work_meter.h"

namespace snake {

// Disjoint cycles that together cover the floor. A tour is a 2-factor of one cycle, and one of
// several cycles is much easier to find.
struct TwoFactor {
    std::vector<std::vector<Cell>> cycles{};
    Cell leftOver = kNoCell;  // if it is certain that there is no such cover
};

// The result has neither cycles nor a left-over cell if the search would take too long, or if an
// open edge joins two cells of one chessboard colour.
TwoFactor findTwoFactor(const Floor& floor, WorkMeter& work);

}  // namespace snake
