// The things that snake can be asked to do. Each throws a Failure if it cannot run.
#pragma once

#include "app/options.h"
#include "platform/host.h"

namespace snake {

void playGame(const Options& options, Host& host);
void watchPilot(const Options& options, Host& host);
void benchPilot(const Options& options, Host& host);
void replayGame(const std::string& file, const Options& options, Host& host);
void listScores(Host& host);
void makeMaze(const Options& options, Host& host);

}  // namespace snake
