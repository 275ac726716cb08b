#include "autopilot/pilot.h"

#include <algorithm>
#include <array>

#include "autopilot/bfs_pilot.h"
#include "autopilot/mender/mender.h"
#include "autopilot/planner/street_design.h"
#include "autopilot/tour/tour.h"

namespace snake {
namespace {

template <typename Kind>
std::unique_ptr<Pilot> makeOnStreets(const Board& board) {
    return std::make_unique<Kind>(board, withBetterStreets(board, findCircuit(board)));
}

std::unique_ptr<Pilot> makeBfs(const Board& board) {
    return std::make_unique<BfsPilot>(board);
}

std::unique_ptr<Pilot> makeCycle(const Board& board) {
    return std::make_unique<CyclePilot>(board, findCircuit(board));
}

constexpr auto kPilots = std::to_array<PilotKind>({
    {.name = "planner",
     .about = "Fills the board in few moves, and never loses.",
     .needsTour = true,
     .make = makeOnStreets<Planner>},
    {.name = "mender",
     .about = "For levels that cannot be toured: gets as far as it can.",
     .needsTour = false,
     .make = makeOnStreets<Mender>},
    {.name = "bfs",
     .about = "The classic: takes the shortest way, and can lose.",
     .needsTour = false,
     .make = makeBfs},
    {.name = "cycle",
     .about = "Keeps to one tour of the board: safe, and very slow.",
     .needsTour = true,
     .make = makeCycle},
});

}  // namespace

std::span<const PilotKind> allPilots() {
    return kPilots;
}

const PilotKind& bestPilotFor(const Board& board) {
    return *std::ranges::find(kPilots, isSureToWinOn(board), &PilotKind::needsTour);
}

}  // namespace snake
