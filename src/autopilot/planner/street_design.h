#pragma once

#include "levels/tour/circuit.h"
#include "levels/tour/work_meter.h"

namespace snake {

// Another circuit of the same cells, on which the planner's streets give shorter ways.
Circuit withBetterStreets(const Board& board, Circuit circuit, WorkMeter& work);

}  // namespace snake
