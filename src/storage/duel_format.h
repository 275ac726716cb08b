#pragma once

#include <string>

#include "play/duel_recording.h"
#include "storage/recording_reader.h"

namespace snake {

std::string toText(const DuelRecording& recording);

// All that follows the first line. It plays the match by the rules, so what it returns is sound.
DuelRecording readDuel(RecordingReader& reader);

}  // namespace snake
