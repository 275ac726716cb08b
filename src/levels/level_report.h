// What /check tells a level's author.
#pragma once

#include <span>
#include <string>

#include "levels/level_cells.h"
#include "levels/tour/tour.h"

namespace snake {

std::string listOf(std::span<const LevelMistake> mistakes);

// That the level can be played, the marked picture, what its marks mean, and the verdict as the
// last line. Places are those in the file that the rows came from; without rows, in the picture.
std::string levelReport(const Board& board, std::span<const LevelRow> rows,
                        const TourVerdict& verdict, bool suggestsOut);

// The picture with the cells that change between wall and floor, and a line for each.
std::string changeReport(const Board& board, std::span<const LevelRow> rows,
                         std::span<const Point> changes);

}  // namespace snake
