#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "base/names.h"
#include "play/solo_game.h"

namespace snake {

class StreetMap;

// Plays one game from its start, and is asked for every move of it. It gives up only when there is
// no safe move.
class Pilot : public Player {
public:
    // The cells that it means to enter, as far as it knows them. To ask changes none of its moves.
    virtual std::vector<Cell> plannedRoute(const Game& game) = 0;
    // The streets that it keeps to, if any.
    virtual const StreetMap* streets() const { return nullptr; }
};

struct PilotKind {
    std::string_view name;
    std::string_view about;
    bool needsTour;  // It plays only where it is sure to win.
    std::unique_ptr<Pilot> (*make)(const Board& board);
};

// The best first.
std::span<const PilotKind> allPilots();

// The best pilot that can play a board.
const PilotKind& bestPilotFor(const Board& board);

}  // namespace snake
