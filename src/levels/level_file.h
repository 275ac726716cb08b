// Finds the picture and the title in a level's file, among notes and comments.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "levels/level_cells.h"

namespace snake {

// The rows of the picture, all of one width. There are none only if a mistake says why.
std::vector<LevelRow> findPicture(std::vector<CellLine> lines, Notation notation,
                                  std::vector<LevelMistake>& mistakes);

inline constexpr std::size_t kLongestLevelTitle = 60;  // characters

// The first line of words above the picture.
struct LevelTitle {
    std::string text;  // printable, and empty if there is none
    int line = 0;
};

// `separator` is that of the file's cells, if it has one.
LevelTitle findTitle(std::string_view bytes, int firstRowLine, char32_t separator);

// The rest is in level_outline.cpp.

inline constexpr std::string_view kGapInWall = "the outer wall has a gap.";
inline constexpr std::string_view kSecondPicture =
    "a second picture starts here, and a file holds one level.";

// Makes wall of all that lies outside a closed wall of any shape. If the wall is not closed, it
// names the gaps, and walls only the edge. The rows are all of one width.
void closeOutline(std::span<LevelRow> rows, std::vector<LevelMistake>& mistakes);

}  // namespace snake
