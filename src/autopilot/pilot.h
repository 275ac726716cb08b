#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "base/interface.h"
#include "game/game.h"

namespace snake {

// Plays one game from its start, and is asked for every move of it.
class Pilot : public Interface {
public:
    // Nothing if there is no safe move.
    virtual std::optional<Direction> chooseMove(const Game& game) = 0;
};

struct PilotKind {
    std::string_view name;
    bool playsLevels;
    std::unique_ptr<Pilot> (*make)(const Board& board);
};

// The best first.
std::span<const PilotKind> allPilots();

}  // namespace snake
