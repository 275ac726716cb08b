// The things that snake can be asked to do. Each throws a Failure if it cannot run.
#pragma once

#include "app/options.h"
#include "ui/loop.h"

namespace snake {

// Whichever of those below the options ask for.
void runMode(Options options, Loop& loop);

void playGame(const Options& options, Loop& loop);
void resumeGame(const Options& options, Loop& loop);
void watchPilot(const Options& options, Loop& loop);
void watchBot(const BotCommand& bot, const Options& options, Loop& loop);
void benchPilot(const Options& options, Loop& loop);
void checkLevel(const Options& options, Loop& loop);
// With no file named, the last game.
void replayGame(const std::string& named, const Options& options, Loop& loop);
void playDuel(const Options& options, Loop& loop);
void benchDuel(const Options& options, Loop& loop);
void makeMaze(const Options& options, Loop& loop);

}  // namespace snake
