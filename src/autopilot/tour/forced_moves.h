#pragma once

#include <optional>
#include <vector>

#include "autopilot/tour/obstacle.h"

namespace snake {

// Reasons as one solves a puzzle: a cell with only two ways must use both, a cell that uses two
// can use no third, and no loop may close early. Returns the contradiction, if that leads to one.
std::optional<Obstacle> findForcedClash(const Floor& floor);

// The same reasoning, with a guess wherever it ends. It gives up on all but small or tight floors.
struct CompleteSearch {
    bool gaveUp = false;
    std::vector<Cell> tour{};  // empty if there is none, or it gave up
};
CompleteSearch tryEveryWay(const Floor& floor, WorkMeter& work);

}  // namespace snake
