// /maze /walk: one maze after another, each larger than the last. One that is left half way is
// kept.

#include "maze/maze_switches.h"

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
        throw Failure("the walk's size, seed or algorithm is missing or wrong.");
    }
    return {{size, *seed, algorithm}, {lines["steps"], countUpTo(1'000'000'000, lines["seconds"])}};
}

void requireStepsToFit(const Maze& maze, std::string_view steps) {
    for (Point walker = maze.entrance(); const char letter : steps) {
        if (kMoveLetters.find(letter) == std::string_view::npos ||
            !maze.canStep(walker, moveFor(letter))) {
            throw Failure("the walk's steps do not fit its maze.");
        }
        walker = walker + offsetOf(moveFor(letter));
    }
}

void walkOn(MazeRecipe recipe, std::shared_ptr<Carver> carver, WalkScene::Walk earlier,
            bool showsStats, PlayerFiles& files, App& app) {
    std::unique_ptr<WalkScene> scene;
    const auto save = [&] {
        if (scene) {
            files.keep(kWalk, linesOfWalk(recipe, scene->soFar()), !scene->isInPlay());
        }
    };
    const auto finishFiles = [&] {
        save();
        for (const std::string& warning : files.finish()) {
            app.warn(warning);
        }
    };
    try {
        while (true) {
            scene = std::make_unique<WalkScene>(carver->maze(), std::exchange(earlier, {}), save,
                                                app.settings());
            const Ending ending = app.show(*scene);
            if (ending != Ending::finished && ending != Ending::restart) {
                break;
            }
            save();
            files.release();
            scene.reset();
            if (ending == Ending::finished) {
                const int most = recipe.algorithm->limits.most;
                recipe.size = {std::min(recipe.size.width + 3, most),
                               std::min(recipe.size.height + 2, most)};
                ++recipe.seed;
                carver = startCarving(recipe);
                finishCarving(*carver, app);
            }
        }
    } catch (...) {
        finishFiles();
        throw;
    }
    finishFiles();
    app.print(scene->result() + '\n' + (showsStats ? statsText(carver->maze()) : ""));
}

std::string summaryOfWalk(const KeptLines& lines) {
    // A larger maze would hold up the menu, so it is checked only when it is opened.
    constexpr int kMostCellsChecked = 100'000;
    const auto [recipe, walk] = readWalk(lines);
    if (recipe.size.area() <= kMostCellsChecked) {
        requireStepsToFit(carveMaze(recipe), walk.steps);
    }
    return concat(toText(recipe.size), ", ", counted(walk.steps.size(), "step"));
}

std::function<void()> openWalk(const KeptLines& lines, PlayerFiles& files, App& app) {
    const std::pair kept = readWalk(lines);
    const std::shared_ptr<Carver> carver = startCarving(kept.first);
    finishCarving(*carver, app);
    requireStepsToFit(carver->maze(), kept.second.steps);
    return [kept, carver, &files, &app] {
        app.loop().requireConsole();
        walkOn(kept.first, carver, kept.second, false, files, app);
    };
}

}  // namespace

void walkMazes(const MazeRecipe& recipe, std::unique_ptr<Carver> carver, bool showsStats,
               App& app) {
    PlayerFiles files(app.host(), app.features());
    walkOn(recipe, std::move(carver), {}, showsStats, files, app);
}

KeptMode keptWalk() {
    return {kWalk, "Maze walk", summaryOfWalk, openWalk};
}

}  // namespace snake
