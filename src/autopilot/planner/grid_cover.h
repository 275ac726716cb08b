#pragma once

#include "autopilot/tour/circuit.h"
#include "autopilot/tour/cycle_cover.h"

namespace snake {

// Covers the cells of a circuit with cycles that go against the streets of an open board as seldom
// as can be. Those streets have a block with its top left cell at `origin`. Twins come out pinned.
CycleCover coverAlongGrid(const Floor& floor, const Circuit& circuit, Point origin,
                          WorkMeter& work);

}  // namespace snake
