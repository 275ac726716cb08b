// A level is a picture of the whole map: # wall, space or . floor, and at most one * for the head.
// A level for two has 1 and 2 for the heads instead. Two cells with one of A to F are portals.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "levels/level_cells.h"
#include "levels/level_file.h"
#include "rules/layout_picture.h"

namespace snake {

inline constexpr std::size_t kLargestLevelFile = std::size_t{4} << 20U;
// The search for mistakes stops once it has more than this.
inline constexpr std::size_t kMostLevelMistakes = 1'000;

struct LevelReading {
    std::vector<LevelMistake> mistakes;  // in the order of the file
    std::vector<LevelRow> rows;          // as a plain picture, whatever the notation
    Layout layout;                       // if there are no mistakes
    LevelTitle title;
};

LevelReading readLevel(std::string_view bytes);

// These throw a FileError for the first mistake. `ifMore` is added if there are others.
void refuseFirstOf(std::span<const LevelMistake> mistakes, std::string_view ifMore = "");
Layout parseLevel(std::string_view bytes);

// The file of a level in which these cells have changed from wall to floor, or from floor to wall.
// All else is spelled as in `rows`, if there are any.
std::string changedLevelFile(const Layout& layout, std::span<const LevelRow> rows,
                             std::span<const Point> changes);

}  // namespace snake
