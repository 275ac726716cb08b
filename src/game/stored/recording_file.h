// A recording as a file of its own, which can also tell the speed of the game.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "files/data_folder.h"
#include "game/game_setup.h"

namespace snake {

struct RecordedGame {
    Game game;                   // at its end, with its recording
    std::optional<int> speed{};  // the slowest at which a person played it, if that is known
};

std::string toText(const Game& game, std::optional<int> speed);
// Throws a FileError.
RecordedGame parseRecordedGame(std::string_view bytes, Features features);
inline Game parseRecording(std::string_view bytes, Features features) {
    return parseRecordedGame(bytes, features).game;
}
// Throws a Failure.
RecordedGame readRecordedGame(const std::string& file, Features features);

// It is sure of a damaged recording too.
Fit fitOfRecording(std::string_view bytes);
inline constexpr FileKind kRecordingKind{"a recording", fitOfRecording};
// Whether only its speed stands above the recording. A title there is a person's own writing.
bool startsAsRecording(std::string_view bytes);
// Whether a person has written notes among its lines.
bool hasNotes(std::string_view bytes);

// Words as a part of a file's name that any system allows: with - between them.
std::string fileNameOf(std::string_view words);
// Saves a game in the data folder under a name that no file has, and gives that. Throws a Failure.
std::string saveUnderNewName(const Game& game, std::optional<int> speed, const GameSetup& setup,
                             Date day, const DataFolder& folder);

}  // namespace snake
