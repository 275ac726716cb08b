// Patching (Karp) joins the cycles of a cover by exchanging a few links at a time. A change costs
// about the same on a floor of any size, where the hill climber's copies the whole floor.
#pragma once

#include <span>
#include <vector>

#include "base/random.h"
#include "levels/tour/floor.h"
#include "levels/tour/work_meter.h"

namespace snake {

// Covers the whole floor with cycles, and joins them. Returns the longest cycle, which is a tour if
// all were joined, and is empty if no cover was found.
std::vector<Cell> patchCycles(const Floor& floor, WorkMeter& work);

// Raises the sum of `gains` over a circuit, by taking in and leaving out cells in pairs. The two of
// a pair may lie far apart.
std::vector<Cell> exchangeCells(const Floor& floor, const CellArray<int>& gains,
                                std::span<const Cell> circuit, int workPerCell, Random& random,
                                WorkMeter& work);

}  // namespace snake
