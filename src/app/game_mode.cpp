#include <gsl/util>

#include "app/dealing.h"
#include "app/files.h"
#include "app/loop.h"
#include "app/modes.h"
#include "app/surroundings.h"
#include "core/recording_format.h"
#include "ui/keyboard_driver.h"
#include "ui/pilot_driver.h"
#include "ui/replay_driver.h"
#include "ui/snake_scene.h"

namespace snake {
namespace {

constexpr int kClassicSpeed = 10;
constexpr int kPilotSpeed = 20;

void requireRoom(Size board, Size window, bool wide) {
    const Size needed = windowFor(board, wide);
    if (!needed.fitsIn(window)) {
        throw Failure("a board of " + toText(board) + " needs a window of " + toText(needed) +
                      " characters, and this one has " + toText(window) + ".");
    }
}

std::string scoreLine(const Game& game) {
    return "Score: " + std::to_string(game.length()) + '\n';
}

void show(Driver& driver, int usualSpeed, Console& console, const Options& options,
          const Host& host) {
    SnakeScene scene(driver, options.speed.value_or(usualSpeed), options.wide);
    runScene(scene, console, wantsColour(options, host));
}

// Saves before it lets go of the console, which holds off Ctrl+C and a closing window till then.
void leave(std::unique_ptr<Console> console, const Round& round, const Dealing& dealing,
           Host& host) {
    const auto sayScore = gsl::finally([&] {
        console.reset();
        // The console may be gone, and that is no failure.
        host.write(Stream::output, scoreLine(round.game()));
        dealing.warnIfCutShort(round, host);
    });
    dealing.saveRecording(round);
}

}  // namespace

void playGame(const Options& options, Host& host) {
    Dealing dealing(options);
    std::unique_ptr<Console> console = requireConsole(host);
    dealing.fitTo(boardFor(console->size(), options.wide));
    requireRoom(dealing.size(), console->size(), options.wide);

    KeyboardDriver driver([&] { return dealing.deal(chooseSeed(options)); });
    show(driver, kClassicSpeed, *console, options, host);
    leave(std::move(console), driver.round(), dealing, host);
}

void watchPilot(const Options& options, Host& host) {
    Dealing dealing(options);
    std::unique_ptr<Console> console = requireConsole(host);
    dealing.fitTo(boardFor(console->size(), options.wide));

    PilotDriver driver([&] { return dealing.deal(chooseSeed(options)); }, *options.pilot);
    show(driver, kPilotSpeed, *console, options, host);
    leave(std::move(console), driver.round(), dealing, host);
}

void replayGame(const std::string& file, const Options& options, Host& host) {
    const Recording recording = parseFile(file, kLargestRecordingFile, parseRecording);
    ReplayDriver driver(recording);
    if (!options.print) {
        show(driver, kClassicSpeed, *requireConsole(host), options, host);
        host.write(Stream::output, scoreLine(driver.game()));
        return;
    }
    while (driver.state() == Driver::State::running) {
        driver.step(kTopSpeed);
    }
    BoardView view(options.wide);
    Frame frame(view.roomFor(recording.layout.size));
    view.draw(frame, driver.game(), frame.size());
    print(host, frame.text() + scoreLine(driver.game()));
}

}  // namespace snake
