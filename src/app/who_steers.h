// Who steers, as the switches and the board have it.
#pragma once

#include "app/options.h"
#include "ui/seat.h"

namespace snake {

// The pilot that was named, or else the best for the level. Throws if it cannot play there.
const PilotKind& pilotFor(const Options& options, const GameSetup& setup);
// Who has the two snakes of /duel. Throws a UsageError if that does not add up.
Both<Steerer> steerersFor(const Options& options);

}  // namespace snake
