#pragma once

#include <cstddef>
#include <string>
#include <variant>

#include "base/line_reader.h"
#include "play/duel_recording.h"
#include "play/recording.h"

namespace snake {

inline constexpr std::size_t kLargestRecordingFile = std::size_t{64} << 20U;

std::string toText(const Recording& recording);

// Plays the rest of a file by the rules as it reads, so what it returns is sound. Throws a
// FileError.
Recording readRecording(LineReader lines);

using AnyRecording = std::variant<Recording, DuelRecording>;

// The same for a file that may hold a duel.
AnyRecording parseAnyRecording(std::string_view bytes);

}  // namespace snake
