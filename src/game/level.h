// A level is a picture of the whole map: # wall, space or . floor, and at most one * for the head.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "game/board.h"

namespace snake {

inline constexpr std::size_t kLargestLevelFile = std::size_t{4} << 20U;

// One row of a picture, and where it stands in its file.
struct LevelRow {
    std::string text;
    int line = 1;
    int firstColumn = 1;
};

// Both throw a FileError with the line and column of what is ragged or unplayable.
Layout parseLevel(std::string_view bytes);
Layout layoutFromRows(std::span<const LevelRow> rows);

// Floor is drawn as dots, so the rows survive trimming.
std::vector<std::string> pictureOf(const Layout& layout);

}  // namespace snake
