// Tells the inside of a level's picture from the outside.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "levels/level_cells.h"

namespace snake {

inline constexpr std::string_view kGapInWall = "the outer wall has a gap.";
inline constexpr std::string_view kSecondPicture =
    "a second picture starts here, and a file holds one level.";

// Makes wall of all that lies outside a closed wall of any shape. If the wall is not closed, it
// names the gaps, and walls only the edge. The rows are all of one width.
void closeOutline(std::span<LevelRow> rows, std::vector<LevelMistake>& mistakes);

}  // namespace snake
