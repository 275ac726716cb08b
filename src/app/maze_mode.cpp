#include "app/game_series.h"
#include "app/maze_output.h"
#include "app/maze_question.h"
#include "app/maze_switches.h"
#include "app/modes.h"
#include "app/progress_bar.h"
#include "storage/data_folder.h"
#include "storage/files.h"
#include "ui/carving_scene.h"
#include "ui/walk_scene.h"

namespace snake {
namespace {

constexpr int kCarvingSpeed = 10;

// A book tries a dozen mazes or more for each that it keeps.
constexpr int kBookCellsWorthProgress = kCellsWorthProgress / 50;

bool isOnConsole(const Options& options, const Host& host) {
    return !options.print && host.isConsole(Stream::output);
}

void failIfUnsaved(const Options& options, const std::string& cause) {
    if (options.out) {
        throw Failure(inQuotes(*options.out) + " was not written: " + cause + ".");
    }
}

// To stop is no failure, unless it leaves a file unwritten.
void workTowardsFile(const Options& options, const std::function<void()>& work) {
    try {
        work();
    } catch (const Stopped&) {
        if (options.out) {
            throw Failure("stopped before " + inQuotes(*options.out) + " was written.");
        }
        throw;
    }
}

// Tells a seed that nobody asked for, so that the maze can be made again.
Seed seedFor(const Options& options, Loop& loop) {
    const Seed seed = chooseSeed(options.setup.seed);
    if (!options.setup.seed) {
        const std::string line = "Seed: " + std::to_string(seed) + '\n';
        if (loop.isOnScreen()) {
            loop.print(line);  // for the menu to show
        } else {
            loop.host().write(Stream::error, line);
        }
    }
    return seed;
}

// False if the viewer quit before the maze was whole, or the program must stop.
bool watchCarving(Carver& carver, const MazeRecipe& recipe, const Options& options, Loop& loop) {
    CarvingScene scene(carver, {recipe, options.setup.speed.value_or(kCarvingSpeed), options.solve},
                       loop.preferences());
    const Ending ending = loop.run(scene);
    return ending == Ending::finished || (ending == Ending::quit && carver.isDone());
}

void finishCarving(Carver& carver, Loop& loop) {
    ProgressBar bar(loop, "Carving", carver.maze().size().area() > kCellsWorthProgress);
    for (carver.run(kCellsWorthProgress); !carver.isDone(); carver.run(kCellsWorthProgress)) {
        bar.show(carver.shareDone());
    }
}

void makeOneMaze(const Options& options, Size size, Loop& loop) {
    Host& host = loop.host();
    const MazeRecipe recipe{size, seedFor(options, loop), options.setup.algorithm};
    const std::unique_ptr<Carver> carver = startCarving(recipe);

    // Whoever saves or walks a maze wants it at once, unless they name a speed.
    const bool hasOtherUse = options.out || options.walk;
    const bool isWatched = isOnConsole(options, host) && (!hasOtherUse || options.setup.speed);
    int columns = 0;
    if (isWatched && loop.open()) {
        if (!watchCarving(*carver, recipe, options, loop)) {
            failIfUnsaved(options, "the carving was stopped");
            return;
        }
        columns = loop.window().width;
    }
    if (!options.walk) {
        loop.giveScreenBack();
    }

    const Maze& maze = carver->maze();
    std::optional<MazeSolution> solution;
    MazeDrawing drawing{maze};
    workTowardsFile(options, [&] {
        finishCarving(*carver, loop);
        if (options.solve) {
            drawing.solution = &solution.emplace(solve(maze));
        }
        if (options.out) {
            const MazeFile file{*options.out, options.paper};
            saveMaze(drawing, captionOf(recipe), file, loop);
            loop.warn(smallCellWarning(size, file));
        }
    });
    const std::string stats = options.stats ? statsText(maze) : "";
    if (options.walk) {
        WalkScene scene(maze, loop.preferences());
        loop.run(scene);
        loop.print(scene.result() + '\n' + stats);
        return;
    }
    if (!options.out || options.print || isWatched) {
        printMaze(drawing, loop);
    } else if (isOnConsole(options, host)) {
        loop.print("Saved " + inQuotes(*options.out) + ".\n");
    }
    loop.print(stats);
    if (columns > 0 && MazePicture{maze}.size().width > columns && !options.out) {
        loop.warn(
            "the maze is wider than the window, so its lines wrap. /out:FILE saves it whole.");
    }
    loop.holdWindowAtExit();
}

Book chooseMazes(const BookRecipe& recipe, Loop& loop, bool showsProgress) {
    ProgressBar bar(loop, "Choosing", showsProgress);
    Book book{.mazes = {}, .caption = captionOf(recipe)};
    for (const MazeRecipe& maze : planBook(recipe, bar.reporter())) {
        book.mazes.push_back({maze, captionOf(maze)});
    }
    return book;
}

void makeBook(Options options, Size size, int count, Loop& loop) {
    Host& host = loop.host();
    options.setup.size = size;
    try {
        checkBook(options);
    } catch (const UsageError& error) {  // about the answer to the question
        throw UsageError(error.what() + std::string("."));
    }
    const BookRecipe recipe{count, size, options.to.value_or(size), seedFor(options, loop),
                            options.setup.algorithm};
    const MazeFile file{options.out.value_or(""), options.paper};
    const bool isLong = count * recipe.last.area() > kBookCellsWorthProgress;
    Book book;
    workTowardsFile(options, [&] {
        book = chooseMazes(recipe, loop, isLong);
        saveBook(book, file, loop, isLong);
    });

    if (options.stats) {
        for (int number = 0; const auto& [maze, caption] : book.mazes) {
            loop.print("Maze " + std::to_string(++number) + ": " + caption + '\n' +
                       statsText(carveMaze(maze)));
        }
    }
    if (isOnConsole(options, host)) {
        loop.print((count == 1 ? "Saved a maze and its answer"
                               : "Saved " + std::to_string(count) + " mazes and their answers") +
                   " in " + inQuotes(file.name) + ".\n");
    }
    loop.warn(smallCellWarning(recipe.last, file));
    loop.holdWindowAtExit();
}

}  // namespace

void makeMaze(const Options& options, Loop& loop) {
    Host& host = loop.host();
    if (options.out) {
        DataFolder(host).requireFitToWrite(*options.out);
    }
    if (options.walk && !isOnConsole(options, host)) {
        loop.requireConsole();
    }
    const Stream questionStream = isOnConsole(options, host) ? Stream::output : Stream::error;
    const std::optional<Size> size =
        options.setup.size ? options.setup.size
                           : askMazeSize(host, questionStream, *options.setup.algorithm);
    if (!size) {
        failIfUnsaved(options, "no size was given");
    } else if (options.count) {
        makeBook(options, *size, *options.count, loop);
    } else {
        makeOneMaze(options, *size, loop);
    }
}

}  // namespace snake
