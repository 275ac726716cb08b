#include "autopilot/pilot.h"

#include <array>
#include <utility>

#include "autopilot/bfs_pilot.h"
#include "autopilot/forager_pilot.h"
#include "autopilot/planner/planner.h"
#include "base/failure.h"
#include "levels/tour/tour.h"

namespace snake {
namespace {

template <typename SomePilot>
std::unique_ptr<Pilot> newPilotOn(const Board& board, Circuit circuit) {
    return std::make_unique<SomePilot>(board, std::move(circuit));
}

// The circuit is shared, so that a PreparedPilot is cheap to copy.
PreparedPilot preparedWith(Circuit circuit, bool isSure, auto newPilot) {
    const auto shared = std::make_shared<const Circuit>(std::move(circuit));
    return {isSure, [=](const Board& board) { return newPilot(board, *shared); }, shared};
}

PreparedPilot preparePlanner(const Board& board, WorkMeter& work) {
    Circuit circuit = withBetterStreets(board, findCircuit(board, work), work);
    const bool isSure = isSureToWin(board, circuit);
    return preparedWith(std::move(circuit), isSure,
                        isSure ? newPilotOn<Planner> : newReroutingPlanner);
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
    return preparedWith(std::move(circuit), true, newPilotOn<CyclePilot>);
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
