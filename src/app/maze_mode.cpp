#include "app/maze_output.h"
#include "app/maze_question.h"
#include "app/modes.h"
#include "app/progress_bar.h"
#include "storage/files.h"
#include "ui/carving_scene.h"
#include "ui/walk_scene.h"

namespace snake {
namespace {

constexpr int kCarvingSpeed = 10;

// False if the viewer quit before the maze was whole, or the program must stop.
bool watchCarving(MazeCarver& carver, const Options& options, Loop& loop) {
    CarvingScene scene(carver, options.setup.speed.value_or(kCarvingSpeed), options.solve);
    const Ending ending = loop.run(scene);
    return ending == Ending::finished || (ending == Ending::quit && carver.isDone());
}

void finishCarving(MazeCarver& carver, Loop& loop) {
    ProgressBar bar(loop, "Carving");
    for (carver.run(kCellsWorthProgress); !carver.isDone(); carver.run(kCellsWorthProgress)) {
        bar.show(1 - static_cast<double>(carver.stepsLeft()) / carver.maze().size().area());
    }
}

void failIfUnsaved(const Options& options, const std::string& cause) {
    if (options.out) {
        throw Failure(inQuotes(*options.out) + " was not written: " + cause + ".");
    }
}

}  // namespace

void makeMaze(const Options& options, Loop& loop) {
    Host& host = loop.host();
    const GameSetup& setup = options.setup;
    if (options.out) {
        requireFitToWrite(*options.out, host);
    }
    const bool isOnConsole = !options.print && host.isConsole(Stream::output);
    if (options.walk && !isOnConsole) {
        loop.window();
    }
    const std::optional<Size> size =
        setup.size ? setup.size : askMazeSize(host, isOnConsole ? Stream::output : Stream::error);
    if (!size) {
        failIfUnsaved(options, "no size was given");
        return;
    }

    // Whoever saves or walks a maze wants it at once, unless they name a speed.
    const bool hasOtherUse = options.out || options.walk;
    const bool isWatched = isOnConsole && (!hasOtherUse || setup.speed);
    MazeCarver carver(*size, chooseSeed(setup.seed));
    int columns = 0;
    if (isWatched && loop.open()) {
        if (!watchCarving(carver, options, loop)) {
            failIfUnsaved(options, "the carving was stopped");
            return;
        }
        columns = loop.window().width;
    }
    if (!options.walk) {
        loop.giveScreenBack();
    }
    std::optional<MazeSolution> solution;
    MazePicture picture{carver.maze()};
    try {
        finishCarving(carver, loop);
        if (options.solve) {
            picture.way = &solution.emplace(solve(carver.maze())).cells;
        }
        if (options.out) {
            saveMaze(picture, *options.out, loop);
        }
    } catch (const Stopped&) {
        if (options.out) {
            throw Failure("stopped before " + inQuotes(*options.out) + " was written.");
        }
        throw;
    }
    if (options.walk) {
        WalkScene scene(carver.maze());
        loop.run(scene);
        loop.print(scene.result() + '\n');
        return;
    }
    if (!options.out || options.print || isWatched) {
        printMaze(picture, loop);
    } else if (isOnConsole) {
        loop.print("Saved " + inQuotes(*options.out) + ".\n");
    }
    if (columns > 0 && picture.size().width > columns && !options.out) {
        loop.warn(
            "the maze is wider than the window, so its lines wrap. /out:FILE saves it whole.");
    }
    loop.holdWindowAtExit();
}

}  // namespace snake
