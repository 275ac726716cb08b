// Finds the picture in a level's file, among titles, notes and comments.
#pragma once

#include <vector>

#include "levels/level_cells.h"

namespace snake {

// The rows of the picture, all of one width. There are none only if a mistake says why.
std::vector<LevelRow> findPicture(std::vector<CellLine> lines, Notation notation,
                                  std::vector<LevelMistake>& mistakes);

}  // namespace snake
