#include "autopilot/pilot.h"

#include <array>
#include <utility>

#include "autopilot/bfs_pilot.h"
#include "autopilot/forager_pilot.h"
#include "autopilot/planner/rerouting_planner.h"
#include "autopilot/planner/street_design.h"
#include "base/failure.h"
#include "levels/tour/tour.h"

namespace snake {
namespace {

// The circuit is shared, so that a PreparedPilot is cheap to copy.
template <typename SomePilot>
PreparedPilot preparedWith(Circuit circuit, bool isSure) {
    return {isSure,
            [shared = std::make_shared<const Circuit>(std::move(circuit))](const Board& board) {
                return std::make_unique<SomePilot>(board, *shared);
            }};
}

PreparedPilot preparePlanner(const Board& board, WorkMeter& work) {
    Circuit circuit = withBetterStreets(board, findCircuit(board, work), work);
    return isSureToWin(board, circuit) ? preparedWith<Planner>(std::move(circuit), true)
                                       : preparedWith<ReroutingPlanner>(std::move(circuit), false);
}

template <typename SomePilot>
PreparedPilot withoutPreparing(const Board& /*board*/, WorkMeter& /*work*/) {
    return {false, [](const Board& board) { return std::make_unique<SomePilot>(board); }};
}

PreparedPilot prepareCycle(const Board& board, WorkMeter& work) {
    Circuit circuit = findCircuit(board, work);
    if (!isSureToWin(board, circuit)) {
        throw UsageError(
            "cycle needs a tour of the level, and none was found. planner plays without one.");
    }
    return preparedWith<CyclePilot>(std::move(circuit), true);
}

constexpr auto kPilots = std::to_array<PilotKind>({
    {"planner", "Fills the board in few moves. With a tour, never loses.", preparePlanner},
    {"bfs", "The classic: takes the shortest way, and can lose.", withoutPreparing<BfsPilot>},
    {"cycle", "Keeps to one tour of the board: safe, and very slow.", prepareCycle},
    {"forager", "Takes the nearest safe food, in any game. It can lose.",
     withoutPreparing<ForagerPilot>, true},
});

}  // namespace

std::span<const PilotKind> allPilots() {
    return kPilots;
}

PreparedPilot preparePilot(const PilotKind& kind, const Board& board, const OnProgress& progress) {
    WorkMeter work(progress);
    return kind.prepare(board, work);
}

}  // namespace snake
