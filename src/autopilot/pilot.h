#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "game/round.h"

namespace snake {

// Plays one game from its start, and is asked for every move of it. It gives up only when there is
// no safe move.
class Pilot : public Player {};

struct PilotKind {
    std::string_view name;
    bool playsLevels;
    std::unique_ptr<Pilot> (*make)(const Board& board);
};

// The best first.
std::span<const PilotKind> allPilots();

}  // namespace snake
