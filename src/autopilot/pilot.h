#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "base/interface.h"
#include "base/names.h"
#include "base/progress.h"
#include "rules/game.h"

namespace snake {

class StreetMap;

// Plays one game from its start, and is asked for every move of it. It gives up only when there is
// no safe move.
class Pilot : public Interface {
public:
    virtual std::optional<Direction> chooseMove(const Game& game) = 0;
    // The cells that it means to enter, as far as it knows them. To ask changes none of its moves.
    virtual std::vector<Cell> plannedRoute(const Game& game) = 0;
    // The streets that it keeps to, if any.
    virtual const StreetMap* streets() const { return nullptr; }
    // False when its next moves follow from the position alone.
    virtual bool hasMemory() const { return true; }
};

struct PilotKind {
    std::string_view name;
    std::string_view about;
    bool needsTour;  // It plays only where it is sure to win.
};

// The best first.
std::span<const PilotKind> allPilots();

// A pilot with its slow work for one board done, so that any number of games can start at once, on
// any thread.
struct PreparedPilot {
    const PilotKind* kind;
    std::function<std::unique_ptr<Pilot>(const Board&)> make;  // for a board of the same layout
};

// With no kind, the best for the board. Throws a UsageError if the kind needs a tour and none was
// found.
PreparedPilot preparePilot(const PilotKind* kind, const Board& board,
                           const OnProgress& progress = {});

}  // namespace snake
