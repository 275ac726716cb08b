#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "base/interface.h"
#include "base/names.h"
#include "base/progress.h"
#include "rules/round.h"

namespace snake {

struct Circuit;
class StreetMap;
class WorkMeter;

// Plays one game from its start, and is asked for every move of it. It gives up only when there is
// no safe move.
class Pilot : public Interface {
public:
    virtual std::optional<Direction> chooseMove(const Round& round) = 0;
    // The cells that it means to enter, as far as it knows them. Asking changes none of its moves.
    virtual std::vector<Cell> plannedRoute(const Round& round) = 0;
    // The streets that it keeps to, if any.
    virtual const StreetMap* streets() const { return nullptr; }
    // False when its next moves follow from the position alone.
    virtual bool hasMemory() const { return true; }
};

// A pilot with its slow work for one board done, so that any number of games can start at once, on
// any thread.
struct PreparedPilot {
    bool isSure;  // to win on this board, with one food
    std::function<std::unique_ptr<Pilot>(const Board&)> make;  // for a board of the same layout
    std::shared_ptr<const Circuit> circuit{};                  // that it starts on, if any
};

struct PilotKind {
    std::string_view name;
    std::string_view about;
    PreparedPilot (*prepare)(const Board&, WorkMeter&);
    // It uses portals, and copes with rules that spoil plans.
    bool playsAnything = false;
};

// The first is the best, and the default where it can play. The last plays anything.
std::span<const PilotKind> allPilots();

// Throws a UsageError if the pilot cannot play this board.
PreparedPilot preparePilot(const PilotKind& kind, const Board& board,
                           const OnProgress& progress = {});

}  // namespace snake
