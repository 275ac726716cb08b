#pragma once

#include <vector>

#include "autopilot/floor.h"
#include "autopilot/work_meter.h"

namespace snake {

// A tour is one loop that covers the floor. To cover it with several is much easier.
struct LoopCover {
    std::vector<std::vector<Cell>> loops{};
    Cell leftOver = kNoCell;  // if it is certain that there is no such cover
};

// It gives neither if that would take too long, or if open edges upset the chessboard's colours.
LoopCover coverWithLoops(const Floor& floor, WorkMeter& work);

}  // namespace snake
