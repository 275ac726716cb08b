#pragma once

#include <cstdint>
#include <limits>

#include "autopilot/planner/street_map.h"
#include "autopilot/planner/tuning.h"
#include "levels/tour/work_meter.h"
#include "rules/breadth_first_search.h"

namespace snake {

// How the shortest trips between stops would use the streets, with no snake in the way. It is
// measured from a sample of the stops. On a very large map, all stops count as equally busy.
class Traffic {
public:
    Traffic(const StreetMap& streets, WorkMeter& work)
        : share_(streets.cellCount(), 100), meanTrip_(std::numeric_limits<int>::max()) {
        if (streets.stopCount() > tuning::kMostStopsForTraffic) {
            return;
        }
        CellArray<std::int64_t> passing(streets.cellCount());
        const int stride = streets.stopCount() / tuning::kTrafficSamples | 1;
        int stops = 0;
        std::int64_t trips = 0;
        for (Cell cell = 0; cell < streets.cellCount(); ++cell) {
            if (streets[cell].block != kNoMark && stops++ % stride == 0) {
                addTrips(streets, cell, passing);
                work.add(streets.stopCount());
                trips += kPartsOfATrip * streets.stopCount();
            }
        }
        std::int64_t moves = 0;
        for (Cell cell = 0; cell < streets.cellCount(); ++cell) {
            moves += passing[cell];
        }
        for (Cell cell = 0; cell < streets.cellCount(); ++cell) {
            share_[cell] = static_cast<int>(100 * passing[cell] * streets.stopCount() / moves);
        }
        meanTrip_ = static_cast<int>(100 * moves / trips);
    }

    // In hundredths of the mean.
    int at(Cell stop) const { return share_[stop]; }
    // In hundredths of a move.
    int meanTrip() const { return meanTrip_; }

private:
    // A trip is split between equally short ways, so it is counted in parts.
    static constexpr std::int64_t kPartsOfATrip = 256;

    // Adds the trips from `start` to every stop.
    static void addTrips(const StreetMap& streets, Cell start, CellArray<std::int64_t>& passing) {
        BreadthFirstSearch search(streets.cellCount());
        search.run(start, [&](Cell cell, auto enter) {
            for (const StreetMap::Exit exit : streets[cell].exits) {
                enter(exit.to);
            }
            return true;
        });
        // From the farthest back, each stop hands its trips to the stops that they came from.
        CellArray<std::int64_t> trips(streets.cellCount(), kPartsOfATrip);
        for (std::size_t at = search.reached().size() - 1; at > 0; --at) {
            const Cell cell = search.reached()[at];
            passing[cell] += trips[cell];
            const auto [one, other] = streets[cell].entries;
            const auto isOnTheWay = [&](Cell entry) {
                return search.distance(entry) + 1 == search.distance(cell);
            };
            trips[isOnTheWay(one) ? one : other] += trips[cell] / 2;
            trips[isOnTheWay(other) ? other : one] += trips[cell] - trips[cell] / 2;
        }
    }

    CellArray<int> share_;
    int meanTrip_;
};

}  // namespace snake
