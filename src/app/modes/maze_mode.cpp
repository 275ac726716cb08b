#include <utility>

#include "app/modes/maze_output.h"
#include "app/modes/modes.h"
#include "app/modes/preparation.h"
#include "app/switches/maze_switches.h"
#include "base/size_text.h"
#include "ui/maze/carving_scene.h"
#include "ui/maze/walk_scene.h"
#include "ui/progress_bar.h"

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

// Tells a seed that nobody asked for, so that the maze can be made again.
Seed seedFor(const Options& options, Loop& loop) {
    const Seed seed = chooseSeed(options.setup.seed);
    if (!options.setup.seed) {
        const std::string line = concat("Seed: ", seed, '\n');
        if (loop.isOnScreen()) {
            loop.print(line);  // for the menu to show
        } else {
            loop.host().write(Stream::error, line);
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

void finishCarving(Carver& carver, Loop& loop) {
    ProgressBar bar(loop, "Carving", carver.maze().size().area() > kCellsWorthProgress);
    for (carver.run(kCellsWorthProgress); !carver.isDone(); carver.run(kCellsWorthProgress)) {
        bar.show(carver.shareDone());
    }
}

// One maze: its carving may be watched, and then it is printed, saved or walked.
class MazeMode final : public RunningMode {
public:
    MazeMode(const Options& options, Size size, Loop& loop)
        : options_(options),
          loop_(loop),
          recipe_{size, seedFor(options, loop), options.setup.algorithm},
          carver_(startCarving(recipe_)) {
        // Whoever saves or walks a maze wants it at once, unless they name a speed.
        const bool hasOtherUse = options.out || options.walk;
        isWatched_ = isOnConsole(options, loop.host()) && (!hasOtherUse || options.setup.speed);
        if (isWatched_ && loop.open()) {
            carving_ = std::make_unique<CarvingScene>(
                *carver_,
                CarvingScene::Setup{recipe_, options.setup.speed.value_or(kCarvingSpeed),
                                    options.solve},
                loop.preferences());
        } else {
            useMaze();
        }
    }

    Scene* scene() override { return walk_ ? static_cast<Scene*>(walk_.get()) : carving_.get(); }

    void sceneEnded(Ending ending) override {
        carving_.reset();
        if (walk_ && ending == Ending::finished) {
            walkLargerMaze();
        } else if (walk_) {
            loop_.print(std::exchange(walk_, nullptr)->result() + '\n' + stats());
        } else if (ending == Ending::finished || (ending == Ending::quit && carver_->isDone())) {
            columns_ = loop_.window().width;
            useMaze();
        } else {
            failIfUnsaved(options_, "the carving was stopped");
        }
    }

private:
    std::string stats() const { return options_.stats ? statsText(carver_->maze()) : ""; }

    void walkLargerMaze() {
        const int most = recipe_.algorithm->limits.most;
        recipe_.size = {std::min(recipe_.size.width + 3, most),
                        std::min(recipe_.size.height + 2, most)};
        ++recipe_.seed;
        walk_.reset();
        carver_ = startCarving(recipe_);
        finishCarving(*carver_, loop_);
        walk_ = std::make_unique<WalkScene>(carver_->maze(), loop_.preferences());
    }

    void useMaze() {
        if (!options_.walk && !options_.returnsToMenu) {
            loop_.giveScreenBack();
        }
        const Maze& maze = carver_->maze();
        std::optional<MazeSolution> solution;
        MazeDrawing drawing{maze};
        workTowardsFile(options_, [&] {
            finishCarving(*carver_, loop_);
            if (options_.solve) {
                drawing.solution = &solution.emplace(solve(maze));
            }
            if (options_.out) {
                const MazeFile file(options_);
                saveMaze(drawing, captionOf(recipe_), file, loop_);
                loop_.warn(smallCellWarning(maze.size(), file));
            }
        });
        if (!options_.walk && (!options_.out || options_.print || isWatched_)) {
            printMaze(drawing, loop_);
        }
        if (options_.out && isOnConsole(options_, loop_.host())) {
            loop_.print(concat("Saved ", MazeFile(options_).names(), ".\n"));
        }
        if (options_.walk) {
            walk_ = std::make_unique<WalkScene>(maze, loop_.preferences());
            return;
        }
        loop_.print(stats());
        if (columns_ > 0 && MazePicture{maze}.size().width > columns_ && !options_.out) {
            loop_.warn(
                "the maze is wider than the window, so its lines wrap. /out:FILE saves it whole.");
        }
        loop_.holdWindowAtExit();
    }

    Options options_;
    Loop& loop_;
    MazeRecipe recipe_;
    std::unique_ptr<Carver> carver_;
    bool isWatched_ = false;
    int columns_ = 0;  // of the window in which it was watched
    std::unique_ptr<CarvingScene> carving_;
    std::unique_ptr<WalkScene> walk_;
};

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
    const MazeFile file(options);
    const bool isLong = count * recipe.last.area() > kBookCellsWorthProgress;
    Book book;
    workTowardsFile(options, [&] {
        book = chooseMazes(recipe, loop, isLong);
        saveBook(book, file, loop, isLong);
    });

    if (options.stats) {
        for (int number = 0; const auto& [maze, caption] : book.mazes) {
            loop.print(concat("Maze ", ++number, ": ", caption, '\n', statsText(carveMaze(maze))));
        }
    }
    if (isOnConsole(options, host)) {
        loop.print((count == 1 ? "Saved a maze and its answer"
                               : concat("Saved ", count, " mazes and their answers")) +
                   " in " + file.names() + ".\n");
    }
    loop.warn(smallCellWarning(recipe.last, file));
    loop.holdWindowAtExit();
}

}  // namespace

std::unique_ptr<RunningMode> startMaze(const Options& options, Loop& loop) {
    Host& host = loop.host();
    if (options.out) {
        MazeFile(options).requireFitToWrite(host);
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
        return std::make_unique<MazeMode>(options, *size, loop);
    }
    return nullptr;
}

}  // namespace snake
