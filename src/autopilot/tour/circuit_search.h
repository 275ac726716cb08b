#pragma once

#include "autopilot/tour/circuit.h"
#include "autopilot/work_meter.h"

namespace snake {

// A tour of an open board, or with two odd sides a circuit that leaves one spare.
Circuit circuitOfOpenBoard(const Floor& floor, WorkMeter& work);

// The longest circuit that a bounded search finds, which is empty if it finds none. On a floor made
// of 2x2 blocks on one grid, it is a tour.
Circuit searchCircuit(const Floor& floor, WorkMeter& work);

}  // namespace snake
