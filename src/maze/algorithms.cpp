#include "maze/algorithms.h"

#include <array>
#include <gsl/assert>
#include <limits>

#include "maze/carvers/amazing_carver.h"
#include "maze/carvers/backtracker_carver.h"
#include "maze/carvers/kruskal_carver.h"
#include "maze/carvers/prim_carver.h"
#include "maze/carvers/wilson_carver.h"

namespace snake {
namespace {

template <typename SomeCarver>
std::unique_ptr<Carver> newCarver(Size size, Seed seed) {
    return std::make_unique<SomeCarver>(size, seed);
}

// Kruskal's limit is set by its memory, 12 bytes a cell, and Prim's and Wilson's by their time.
constexpr auto kAlgorithms = std::to_array<Algorithm>({
    {"amazing", "The classic, with winding passages.", "can branch", kMazeLimits,
     newCarver<AmazingCarver>},
    {"backtracker", "A long way through, with few forks.", "stack", kMazeLimits,
     newCarver<BacktrackerCarver>},
    {"prim",
     "A direct way through, among many dead ends.",
     "frontier",
     {2, 4'000},
     newCarver<PrimCarver>},
    {"kruskal", "Many short dead ends.", "its group", {2, 4'000}, newCarver<KruskalCarver>},
    {"wilson", "Every possible maze is as likely.", "walk", {2, 4'000}, newCarver<WilsonCarver>},
});

}  // namespace

std::span<const Algorithm> allAlgorithms() {
    return kAlgorithms;
}

const Algorithm& classicAlgorithm() {
    return kAlgorithms.front();
}

std::unique_ptr<Carver> startCarving(const MazeRecipe& recipe) {
    Expects(recipe.algorithm->limits.allow(recipe.size));
    return recipe.algorithm->makeCarver(recipe.size, recipe.seed);
}

Maze carveMaze(const MazeRecipe& recipe) {
    const std::unique_ptr<Carver> carver = startCarving(recipe);
    while (!carver->isDone()) {
        carver->run(std::numeric_limits<int>::max());
    }
    return carver->maze();
}

}  // namespace snake
