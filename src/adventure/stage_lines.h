// The lines that stand for a stage in a recording.
#pragma once

#include <string>

#include "adventure/adventure.h"
#include "game/stored/recording_text.h"

namespace snake {

std::string stageLines(const AdventureStage& stage);
// False if the line is none of a stage's.
bool readStageLine(const RecordingReader& reader, AdventureStage& stage);
void requirePlayable(const AdventureStage& stage, const GameStart& start,
                     const RecordingReader& reader);

}  // namespace snake
