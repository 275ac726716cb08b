#include "maze/walk.h"

#include <algorithm>
#include <utility>

#include "game/stored/player_files.h"
#include "maze/maze_output.h"
#include "maze/scenes/walk_scene.h"

namespace snake {
namespace {

constexpr std::string_view kWalk = "walk";

KeptLines linesOfWalk(const MazeRecipe& recipe, const WalkScene::Walk& walk) {
    return {{"size", toText(recipe.size)},
            {"seed", concat(recipe.seed)},
            {"algorithm", std::string(recipe.algorithm->name)},
            {"seconds", concat(walk.seconds)},
            {"steps", walk.steps}};
}

std::pair<MazeRecipe, WalkScene::Walk> readWalk(KeptLines lines) {
    const Algorithm* const algorithm = findIn(allAlgorithms(), lines["algorithm"]);
    const Size size = parseSize(lines["size"]).value_or(Size());
    const std::optional<Seed> seed = parseNumber(lines["seed"]);
    if (algorithm == nullptr || !algorithm->limits.allow(size) || !seed) {
        throw Failure("a walk whose size, seed or algorithm is missing or wrong.");
    }
    return {{size, *seed, algorithm}, {lines["steps"], countUpTo(1'000'000'000, lines["seconds"])}};
}

void walkOn(MazeRecipe recipe, std::unique_ptr<Carver> carver, WalkScene::Walk earlier,
            bool showsStats, PlayerFiles& files, App& app) {
    while (true) {
        std::unique_ptr<WalkScene> scene;
        const auto save = [&] {
            files.keep(kWalk, linesOfWalk(recipe, scene->soFar()), !scene->isInPlay());
        };
        scene = std::make_unique<WalkScene>(carver->maze(), std::exchange(earlier, {}), save,
                                            app.settings());
        const Ending ending = app.show(*scene);
        save();
        if (ending != Ending::finished) {
            app.print(scene->result() + '\n' + (showsStats ? statsText(carver->maze()) : ""));
            break;
        }
        const int most = recipe.algorithm->limits.most;
        recipe.size = {std::min(recipe.size.width + 3, most),
                       std::min(recipe.size.height + 2, most)};
        ++recipe.seed;
        carver = startCarving(recipe);
        finishCarving(*carver, app);
    }
    for (const std::string& warning : files.finish()) {
        app.warn(warning);
    }
}

std::string summaryOfWalk(const KeptLines& lines) {
    const auto [recipe, walk] = readWalk(lines);
    return concat(toText(recipe.size), ", ", counted(walk.steps.size(), "step"));
}

void resumeWalk(const KeptLines& lines, PlayerFiles& files, App& app) {
    const auto [recipe, walk] = readWalk(lines);
    app.loop().requireConsole();
    std::unique_ptr<Carver> carver = startCarving(recipe);
    finishCarving(*carver, app);
    walkOn(recipe, std::move(carver), walk, false, files, app);
}

}  // namespace

void walkMazes(const MazeRecipe& recipe, std::unique_ptr<Carver> carver, bool showsStats,
               App& app) {
    PlayerFiles files(app.host(), app.features());
    walkOn(recipe, std::move(carver), {}, showsStats, files, app);
}

KeptMode keptWalk() {
    return {kWalk, "Maze walk", summaryOfWalk, resumeWalk};
}

}  // namespace snake
