// /maze: one maze is carved, and then printed, saved or walked. Or a book is made.

#include <algorithm>
#include <utility>

#include "base/size_text.h"
#include "maze/maze_output.h"
#include "maze/maze_switches.h"
#include "maze/scenes/carving_scene.h"
#include "maze/scenes/search_scene.h"
#include "shell/progress_bar.h"

namespace snake {
namespace {

constexpr int kCarvingSpeed = 10;

// A book tries a dozen mazes or more for each that it keeps.
constexpr int kBookCellsWorthProgress = kCellsWorthProgress / 50;

bool isOnConsole(const Request& request, const Host& host) {
    return !request.print && host.isConsole(Stream::output);
}

void failIfUnsaved(const MazeOptions& options, const std::string& cause) {
    if (options.out) {
        throw Failure(inQuotes(*options.out) + " was not written: " + cause + ".");
    }
}

// Tells a seed that nobody asked for, so that the maze can be made again.
Seed seedFor(const Request& request, App& app) {
    const Seed seed = chooseSeed(request.seed);
    if (!request.seed) {
        const std::string line = concat("Seed: ", seed, '\n');
        if (app.loop().isOnScreen()) {
            app.print(line);  // for the menu to show
        } else {
            app.host().write(Stream::error, line);
        }
    }
    return seed;
}

// Shows Amazing's banner and asks until it gets a size. Nothing if the input ends first.
std::optional<Size> askMazeSize(Host& host, Stream stream, const Algorithm& algorithm) {
    host.write(stream, std::string(28, ' ') + "AMAZING PROGRAM\n" + std::string(15, ' ') +
                           "CREATIVE COMPUTING  MORRISTOWN, NEW JERSEY\n\n\n\n");
    while (true) {
        host.write(stream, "What are your width and length? ");
        std::optional<std::string> answer = host.readLine();
        if (!answer || !host.inputIsConsole()) {
            host.write(stream, "\n");  // no Enter was echoed
        }
        if (!answer) {
            return std::nullopt;
        }
        if (answer->size() > Host::kLongestLine) {
            throw Failure("the answer is longer than " + withCommas(Host::kLongestLine) +
                          " bytes.");
        }
        const std::optional<Size> size = parseSize(*answer);
        if (!size || algorithm.limits.tooSmall(*size)) {
            host.write(stream, "Meaningless dimensions. Try again.\n");
        } else if (algorithm.limits.tooLarge(*size)) {
            host.write(stream, "Too large: " + sizeRule(algorithm) + ". Try again.\n");
        } else {
            return size;
        }
    }
}

// In the solid look the search for the way follows, which sets `solution`. False if the person
// stops either.
bool watchCarving(const Request& request, const MazeRecipe& recipe, Carver& carver,
                  std::optional<MazeSolution>& solution, App& app) {
    const auto& options = request.options.get<MazeOptions>();
    CarvingScene scene(carver, {recipe, request.speed.value_or(kCarvingSpeed), options.solve},
                       app.settings());
    const Ending ending = app.show(scene);
    if (ending != Ending::finished && (ending != Ending::quit || !carver.isDone())) {
        failIfUnsaved(options, "the carving was stopped");
        return false;
    }
    if (ending == Ending::finished && options.solve && app.loop().style().solid) {
        workTowardsFile(options.out, [&] { finishCarving(carver, app); });
        SearchScene search(carver.maze(), solution.emplace(solve(carver.maze())), app.settings());
        if (app.show(search) == Ending::stop) {
            failIfUnsaved(options, "the search was stopped");
            return false;
        }
    }
    return true;
}

void makeMaze(const Request& request, Size size, App& app) {
    const auto& options = request.options.get<MazeOptions>();
    const MazeRecipe recipe{size, seedFor(request, app), &algorithmIn(request.options)};
    std::unique_ptr<Carver> carver = startCarving(recipe);

    // 1. Show the carving. Whoever saves or walks a maze wants it at once, unless they name a
    // speed.
    const bool isWatched =
        isOnConsole(request, app.host()) && (!(options.out || options.walk) || request.speed);
    int columns = 0;  // of the window in which it was watched
    const Maze& maze = carver->maze();
    std::optional<MazeSolution> solution;
    if (isWatched && app.loop().open()) {
        if (!watchCarving(request, recipe, *carver, solution, app)) {
            return;
        }
        columns = app.loop().window().width;
    }
    if (!options.walk && !request.isFromMenu) {
        app.giveScreenBack();
    }

    // 2. Finish it, solve it and save it.
    MazeDrawing drawing{maze};
    workTowardsFile(options.out, [&] {
        finishCarving(*carver, app);
        if (options.solve) {
            drawing.solution = solution ? &*solution : &solution.emplace(solve(maze));
        }
        if (options.out) {
            const MazeFile file(options);
            saveMaze(drawing, captionOf(recipe), file, app);
            app.warn(smallCellWarning(maze.size(), file));
        }
    });

    // 3. Print it or walk it.
    if (!options.walk && (!options.out || request.print || isWatched)) {
        printMaze(drawing, app);
    }
    if (options.out && app.host().isConsole(Stream::output)) {
        app.print(concat("Saved ", MazeFile(options).names(), ".\n"));
    }
    if (options.walk) {
        walkMazes(recipe, std::move(carver), options.stats, app);
        return;
    }
    app.print(options.stats ? statsText(maze) : "");
    if (columns > 0 && MazePicture{maze}.size().width > columns && !options.out) {
        app.warn("the maze is wider than the window, so its lines wrap. /out:FILE saves it whole.");
    }
    app.holdWindowAtExit();
}

Book chooseMazes(const BookRecipe& recipe, App& app, bool showsProgress) {
    ProgressBar bar(app, "Choosing", showsProgress);
    Book book{.mazes = {}, .caption = captionOf(recipe)};
    for (const MazeRecipe& maze : planBook(recipe, bar.reporter())) {
        book.mazes.push_back({maze, captionOf(maze)});
    }
    return book;
}

void makeBook(Request request, Size size, int count, App& app) {
    const MazeOptions& options = request.options.get<MazeOptions>();
    request.size = size;
    try {
        checkBook(request);
    } catch (const UsageError& error) {  // about the answer to the question
        throw UsageError(error.what() + std::string("."));
    }
    const BookRecipe recipe{count, size, options.to.value_or(size), seedFor(request, app),
                            &algorithmIn(request.options)};
    const MazeFile file(options);
    const bool isLong = count * recipe.last.area() > kBookCellsWorthProgress;
    Book book;
    workTowardsFile(options.out, [&] {
        book = chooseMazes(recipe, app, isLong);
        saveBook(book, file, app, isLong);
    });

    if (options.stats) {
        for (int number = 0; const auto& [maze, caption] : book.mazes) {
            app.print(concat("Maze ", ++number, ": ", caption, '\n', statsText(carveMaze(maze))));
        }
    }
    if (isOnConsole(request, app.host())) {
        app.print((count == 1 ? "Saved a maze and its answer"
                              : concat("Saved ", count, " mazes and their answers")) +
                  " in " + file.names() + ".\n");
    }
    app.warn(smallCellWarning(recipe.last, file));
    app.holdWindowAtExit();
}

}  // namespace

void runMaze(const Request& request, App& app) {
    const auto& options = request.options.get<MazeOptions>();
    Host& host = app.host();
    if (options.out) {
        MazeFile(options).requireFitToWrite(host);
    }
    if (options.walk && !isOnConsole(request, host)) {
        app.loop().requireConsole();
    }
    const Stream questionStream = isOnConsole(request, host) ? Stream::output : Stream::error;
    const std::optional<Size> size =
        request.size ? request.size
                     : askMazeSize(host, questionStream, algorithmIn(request.options));
    if (!size) {
        failIfUnsaved(options, "no size was given");
    } else if (options.count) {
        makeBook(request, *size, *options.count, app);
    } else {
        makeMaze(request, *size, app);
    }
}

}  // namespace snake
