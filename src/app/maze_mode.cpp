#include "app/loop.h"
#include "app/maze_question.h"
#include "app/modes.h"
#include "app/surroundings.h"
#include "ui/maze_scene.h"

namespace snake {
namespace {

constexpr int kCarvingSpeed = 10;

void printMaze(Host& host, const MazePicture& picture) {
    constexpr std::size_t kBytesAtOnce = 1U << 16U;
    std::string text;
    for (int row = 0; row < picture.size().height; ++row) {
        picture.appendLine(text, row);
        if (text.size() >= kBytesAtOnce) {
            print(host, text);
            text.clear();
        }
    }
    print(host, text);
}

}  // namespace

void makeMaze(const Options& options, Host& host) {
    const bool isWatched = !options.print && host.isConsole(Stream::output);
    const std::optional<Size> size =
        options.size ? options.size : askMazeSize(host, isWatched ? Stream::output : Stream::error);
    if (!size) {
        return;
    }
    MazeCarver carver(*size, chooseSeed(options));
    if (const std::unique_ptr<Console> console = isWatched ? host.openConsole() : nullptr) {
        MazeScene scene(carver, options.speed.value_or(kCarvingSpeed));
        if (runScene(scene, *console, wantsColour(options, host)) == Ending::quit &&
            !carver.isDone()) {
            return;
        }
    }
    carver.run(carver.stepsLeft());
    printMaze(host, {carver.maze()});
    host.holdWindow();
}

}  // namespace snake
