#include "app/maze_output.h"
#include "app/maze_question.h"
#include "app/modes.h"
#include "app/progress_bar.h"
#include "app/surroundings.h"
#include "storage/files.h"
#include "ui/carving_scene.h"
#include "ui/loop.h"
#include "ui/walk_scene.h"

namespace snake {
namespace {

constexpr int kCarvingSpeed = 10;

// False if the viewer quit before the maze was whole.
bool watchCarving(MazeCarver& carver, Console& console, const Options& options, const Host& host) {
    CarvingScene scene(carver, options.speed.value_or(kCarvingSpeed), options.solve);
    return runScene(scene, console, wantsColour(options, host)) == Ending::finished ||
           carver.isDone();
}

void finishCarving(MazeCarver& carver, Host& host) {
    ProgressBar bar(host, "Carving");
    for (carver.run(kCellsWorthProgress); !carver.isDone(); carver.run(kCellsWorthProgress)) {
        bar.show(1 - static_cast<double>(carver.stepsLeft()) / carver.maze().size().area());
    }
}

void failIfUnsaved(const Options& options, const std::string& cause) {
    if (options.out) {
        throw Failure(inQuotes(*options.out) + " was not written: " + cause + ".");
    }
}

void walk(const Maze& maze, const Options& options, Host& host) {
    WalkScene scene(maze);
    runScene(scene, *requireConsole(host), wantsColour(options, host));
    host.write(Stream::output, scene.result() + '\n');
}

}  // namespace

void makeMaze(const Options& options, Host& host) {
    if (options.out) {
        requireWritable(*options.out);
    }
    const bool isOnConsole = !options.print && host.isConsole(Stream::output);
    if (options.walk && !isOnConsole) {
        requireConsole(host);
    }
    const std::optional<Size> size =
        options.size ? options.size
                     : askMazeSize(host, isOnConsole ? Stream::output : Stream::error);
    if (!size) {
        failIfUnsaved(options, "no size was given");
        return;
    }

    // Whoever saves or walks a maze wants it at once, unless they name a speed.
    const bool hasOtherUse = options.out || options.walk;
    const bool isWatched = isOnConsole && (!hasOtherUse || options.speed);
    MazeCarver carver(*size, chooseSeed(options));
    int columns = 0;
    if (const std::unique_ptr<Console> console = isWatched ? host.openConsole() : nullptr) {
        if (!watchCarving(carver, *console, options, host)) {
            failIfUnsaved(options, "the carving was stopped");
            return;
        }
        columns = console->size().width;
    }
    finishCarving(carver, host);

    const std::optional<MazeSolution> solution =
        options.solve ? std::optional(solve(carver.maze())) : std::nullopt;
    const MazePicture picture{.maze = carver.maze(), .way = solution ? &solution->cells : nullptr};
    if (options.out) {
        saveMaze(picture, *options.out, host);
    }
    if (options.walk) {
        walk(carver.maze(), options, host);
        return;
    }
    if (!options.out || options.print || isWatched) {
        printMaze(picture, host);
    } else if (isOnConsole) {
        print(host, "Saved " + inQuotes(*options.out) + ".\n");
    }
    if (columns > 0 && picture.size().width > columns && !options.out) {
        warn(host,
             "the maze is wider than the window, so its lines wrap. /out:FILE saves it whole.");
    }
    host.holdWindow();
}

}  // namespace snake
