#pragma once

#include <optional>
#include <vector>

#include "levels/tour/obstacle.h"

namespace snake {

// Constraint propagation: a cell with only two ways must use both, a cell that uses two
// can use no third, and no loop may close early. Returns the contradiction, if that leads to one.
std::optional<Obstacle> findForcedContradiction(const Floor& floor);

// The same, with backtracking wherever it settles nothing more. It gives up on all but small or
// tight floors.
struct CompleteSearch {
    bool gaveUp = false;
    std::vector<Cell> tour{};  // empty if there is none, or it gave up
};
CompleteSearch searchCompletely(const Floor& floor, WorkMeter& work);

}  // namespace snake
