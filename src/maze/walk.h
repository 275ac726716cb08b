// /maze /walk: one maze after another, each larger than the last. One that is left half way is
// kept.
#pragma once

#include <memory>

#include "maze/algorithms.h"
#include "shell/feature.h"

namespace snake {

// `carver` has finished the first maze.
void walkMazes(const MazeRecipe& recipe, std::unique_ptr<Carver> carver, bool showsStats, App& app);

KeptMode keptWalk();

}  // namespace snake
