// /replay, and what it shares with other modes that start from a recording.
#pragma once

#include <string>
#include <string_view>

#include "game/stored/recording_file.h"
#include "shell/app.h"

namespace snake {

struct RecordingOptions {
    std::string file{};  // empty for the last game
};

// For Switch::apply.
void setRecordingFile(Request& request, std::string_view value);
// Throws a Failure if it is the last game, and there is none.
std::string recordingFileOf(const Request& request, const App& app);
// The first challenge that any feature has for this game, or null.
const Challenge* challengeFor(const Game& game, Features features);

void runReplay(const Request& request, App& app);

}  // namespace snake
