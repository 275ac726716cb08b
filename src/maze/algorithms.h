#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "base/names.h"
#include "base/size_text.h"
#include "maze/carver.h"

namespace snake {

// A way to carve a maze.
struct Algorithm {
    std::string_view name;
    std::string_view about;       // what its mazes are like
    std::string_view workingSet;  // what Carver::isInWorkingSet marks
    SideLimits limits;
    std::unique_ptr<Carver> (*makeCarver)(Size, Seed);
};

std::span<const Algorithm> allAlgorithms();

// The algorithm of Amazing, which is the default.
const Algorithm& classicAlgorithm();

// All that it takes to make a maze again.
struct MazeRecipe {
    Size size;
    Seed seed = 0;
    const Algorithm* algorithm = &classicAlgorithm();
};

std::unique_ptr<Carver> startCarving(const MazeRecipe& recipe);
Maze carveMaze(const MazeRecipe& recipe);

}  // namespace snake
