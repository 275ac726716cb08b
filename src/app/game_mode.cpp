#include "app/loop.h"
#include "app/modes.h"
#include "app/surroundings.h"
#include "core/failure.h"
#include "ui/keyboard_driver.h"
#include "ui/snake_scene.h"

namespace snake {
namespace {

constexpr int kClassicSpeed = 10;

void requireRoom(Size board, Size window, bool wide) {
    const Size needed = windowFor(board, wide);
    if (!needed.fitsIn(window)) {
        throw Failure("a board of " + toText(board) + " needs a window of " + toText(needed) +
                      " characters, and this one has " + toText(window) + ".");
    }
}

}  // namespace

void playGame(const Options& options, Host& host) {
    std::unique_ptr<Console> console = requireConsole(host);
    const Size window = console->size();
    const Size size = options.size.value_or(boardFor(window, options.wide));
    requireRoom(size, window, options.wide);

    const SharedBoard board = makeBoard({.size = size});
    KeyboardDriver driver([&] { return Round(board, chooseSeed(options)); });
    SnakeScene scene(driver, options.speed.value_or(kClassicSpeed), options.wide);
    runScene(scene, *console, wantsColour(options, host));
    console.reset();
    // The console may be gone, and that is no failure.
    host.write(Stream::output, "Score: " + std::to_string(driver.game().length()) + '\n');
}

}  // namespace snake
