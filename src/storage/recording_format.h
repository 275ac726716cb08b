// A recording as text. docs/files.md describes the format.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include "base/line_reader.h"
#include "play/campaign.h"

namespace snake {

inline constexpr std::size_t kLargestRecordingFile = std::size_t{64} << 20U;
inline constexpr std::string_view kRecordingMark = "snake-recording";

struct RecordingFormat {
    int version;
    GameKind kind;
    Duel::OldFood oldFood = Duel::OldFood::moves;
};

// A game is written in the version that brought its rules, so that the oldest snake can read it.
inline constexpr auto kRecordingFormats = std::to_array<RecordingFormat>({
    {1, GameKind::solo},
    {2, GameKind::duel, Duel::OldFood::stays},
    {3, GameKind::stages},
    {4, GameKind::duel},
});

inline constexpr Both<std::string_view> kSideNames{"first", "second"};

std::string toText(const Recording& recording);
std::string toText(Point point);
// Where the moves of a game of stages lead. Moves that were cut or altered lead elsewhere.
std::string lastLineOf(const Campaign& campaign);

// Plays the rest of a file by the rules as it reads, so what it returns is valid. With a kind, the
// first line is taken as read. Throws a FileError.
Recording readRecording(LineReader lines, std::optional<GameKind> kind = std::nullopt);
Recording parseRecording(std::string_view bytes);

}  // namespace snake
