#pragma once

#include "autopilot/pilot.h"
#include "game/game_setup.h"

namespace snake {

// Throws a UsageError if it cannot play there.
Player pilotPlayer(const PilotKind& kind, const GameSetup& setup, const OnProgress& progress = {});
// The one that a request names, with its progress shown.
Player pilotPlayer(const Request& request, const GameSetup& setup, App& app);

Feature autopilotFeature();

}  // namespace snake
