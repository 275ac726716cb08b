#pragma once

#include <functional>

#include "play/game_setup.h"
#include "ui/loop.h"

namespace snake {

// The bytes of a level file. If there is none, the message suggests what was meant.
std::string readLevelFile(const std::string& name);
// With the picture from its level file, if it names one.
GameSetup withLevelRead(GameSetup setup);

// Throws a Failure if a mode cannot go on with this set-up.
using SetupCheck = std::function<void(const GameSetup&)>;

// Reads the level file again for a restart. If that or the check fails, the old picture stays and
// the user is told why. Returns `restart`, unless the user then leaves.
Ending reloadLevel(GameSetup& setup, Loop& loop, const SetupCheck& check = {});

}  // namespace snake
