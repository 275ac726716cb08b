// Which mazes go into a book.
#pragma once

#include <vector>

#include "base/progress.h"
#include "maze/algorithms.h"

namespace snake {

inline constexpr int kMostMazesInBook = 1'000;
// The count times the cells of the last maze. Many mazes are tried for each that is kept.
inline constexpr int kMostCellsInBook = 20'000'000;

struct BookRecipe {
    int count = 1;
    Size first;
    Size last;  // neither side is shorter than the first's
    Seed seed = 0;
    const Algorithm* algorithm = &classicAlgorithm();
};

// The sizes grow evenly, and no solution is shorter than the one before. Within those rules, it
// looks for mazes that differ from each other and have many deep wrong turns.
std::vector<MazeRecipe> planBook(const BookRecipe& book, const OnProgress& progress);

}  // namespace snake
