#include "autopilot/pilot.h"

#include <array>
#include <memory>
#include <span>
#include <utility>

#include "autopilot/bfs_pilot.h"
#include "autopilot/planner/mender.h"
#include "autopilot/planner/street_design.h"
#include "base/failure.h"
#include "base/text.h"
#include "levels/tour/tour.h"

namespace snake {
namespace {

constexpr auto kPilots = std::to_array<PilotKind>({
    {.name = "planner",
     .about = "Fills the board in few moves, and never loses.",
     .needsTour = true},
    {.name = "mender",
     .about = "For levels that cannot be toured: gets as far as it can.",
     .needsTour = false},
    {.name = "bfs",
     .about = "The classic: takes the shortest way, and can lose.",
     .needsTour = false},
    {.name = "cycle",
     .about = "Keeps to one tour of the board: safe, and very slow.",
     .needsTour = true},
});

// The circuit is shared, so that a PreparedPilot is cheap to copy.
template <typename SomePilot>
PreparedPilot preparedWith(const PilotKind* kind, Circuit circuit) {
    return {kind, [shared = std::make_shared<const Circuit>(std::move(circuit))](
                      const Board& board) { return std::make_unique<SomePilot>(board, *shared); }};
}

}  // namespace

std::span<const PilotKind> allPilots() {
    return kPilots;
}

PreparedPilot preparePilot(const PilotKind* kind, const Board& board, const OnProgress& progress) {
    if (kind != nullptr && kind->name == "bfs") {
        return {kind, [](const Board& same) { return std::make_unique<BfsPilot>(same); }};
    }
    WorkMeter work(progress);
    Circuit circuit = findCircuit(board, work);
    const bool isSure = isSureToWin(board, circuit);
    const PilotKind* best = findIn(kPilots, isSure ? "planner" : "mender");
    if (kind == nullptr) {
        kind = best;
    } else if (kind->needsTour && !isSure) {
        throw UsageError(concat(kind->name, " needs a tour of the level, and none was found. ",
                                "Leave its name out, and ", best->name, " will play."));
    }
    if (kind->name == "cycle") {
        return preparedWith<CyclePilot>(kind, std::move(circuit));
    }
    // `planner` and `mender` are one pilot. With a tour there is nothing to mend.
    circuit = withBetterStreets(board, std::move(circuit), work);
    return isSure ? preparedWith<Planner>(kind, std::move(circuit))
                  : preparedWith<Mender>(kind, std::move(circuit));
}

}  // namespace snake
