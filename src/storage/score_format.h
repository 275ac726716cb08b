#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "storage/score_table.h"

namespace snake {

inline constexpr std::size_t kLargestScoreFile = std::size_t{8} << 20U;

struct ParsedScores {
    ScoreTable table;      // from every line that is good
    int firstBadLine = 0;  // 0 if all are
};

// Throws a FileError only for a file from a newer version.
ParsedScores parseScores(std::string_view bytes);

std::string toText(const ScoreTable& table);

}  // namespace snake
