// Changes a level as little as it can, so that it has a tour.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "base/progress.h"
#include "levels/tour/circuit.h"

namespace snake {

struct Mending {
    std::vector<Point> changes;  // walls that become floor and the reverse, in reading order
    std::size_t tourLength = 0;
};

// `longest` is the circuit of findTour's verdict. findTour finds a tour of the changed level, in
// which the starts and the portals stay where they are. The result is the same on every system.
std::optional<Mending> mendForTour(const Board& board, const Circuit& longest,
                                   const OnProgress& progress = {});

}  // namespace snake
