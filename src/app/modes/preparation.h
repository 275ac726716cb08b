// From the options to what a mode needs before its first game: a level, players and a file.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/switches/options.h"
#include "play/steerer.h"
#include "storage/recorder.h"
#include "ui/loop.h"

namespace snake {

// The seed that was asked for, or else a fresh one that is short enough to type in again.
Seed chooseSeed(std::optional<Seed> asked);

// With the name of its level's file, if that is among the player's own levels.
GameSetup withLevelFound(GameSetup setup, const DataFolder& folder);
// The bytes of a level file. If there is none, the message suggests what was meant.
std::string readLevelFile(const std::string& name);
// With the picture from its level file, if it names one.
GameSetup withLevelRead(GameSetup setup);

// One for each snake, or all those of a tournament. Throws a UsageError if the switches do not add
// up, or a pilot cannot play the level.
std::vector<Player> playersFor(const Options& options, Loop& loop);

// Throws if the file of /record cannot or must not be written.
Recorder recorderFor(const Options& options, const Host& host);

// For work that ends in the file of /out. To stop is no failure, unless it leaves that unwritten.
void workTowardsFile(const Options& options, const std::function<void()>& work);

}  // namespace snake
