#include "autopilot/pilot.h"

#include <array>

#include "autopilot/bfs_pilot.h"
#include "autopilot/cycle_pilot.h"
#include "autopilot/planner/planner.h"

namespace snake {
namespace {

template <typename Kind>
std::unique_ptr<Pilot> make(const Board& board) {
    return std::make_unique<Kind>(board);
}

constexpr auto kPilots = std::to_array<PilotKind>({
    {.name = "planner", .playsLevels = false, .make = make<Planner>},
    {.name = "bfs", .playsLevels = true, .make = make<BfsPilot>},
    {.name = "cycle", .playsLevels = false, .make = make<CyclePilot>},
});

}  // namespace

std::span<const PilotKind> allPilots() {
    return kPilots;
}

}  // namespace snake
