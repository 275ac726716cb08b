#pragma once

#include <cstdint>

#include "autopilot/planner/street_map.h"
#include "levels/tour/work_meter.h"

namespace snake {

// How the shortest trips between stops would use the streets, with no snake in the way. It is
// measured from a sample of the stops. On a very large map, all stops count as equally busy.
class Traffic {
public:
    Traffic(const StreetMap& streets, WorkMeter& work);

    // In hundredths of the mean.
    int at(Cell stop) const { return share_[stop]; }
    // In hundredths of a move.
    int meanTrip() const { return meanTrip_; }

private:
    CellArray<int> share_;
    int meanTrip_;
};

}  // namespace snake
