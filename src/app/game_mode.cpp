#include <gsl/util>

#include "app/contest_scores.h"
#include "app/dealing.h"
#include "app/modes.h"
#include "app/surroundings.h"
#include "storage/files.h"
#include "storage/recorder.h"
#include "storage/recording_format.h"
#include "ui/keyboard_driver.h"
#include "ui/loop.h"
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

Dealer dealerFor(const Dealing& dealing, Recorder& recorder, const Options& options) {
    return [&](const Round* replaced) {
        if (replaced != nullptr) {
            recorder.keep(*replaced);
        }
        return dealing.deal(chooseSeed(options));
    };
}

// Saves before it lets go of the console, which holds off Ctrl+C and a closing window till then.
void leave(std::unique_ptr<Console> console, const Round& round, Recorder& recorder, Host& host) {
    const auto sayScore = gsl::finally([&] {
        console.reset();
        // The console may be gone, and that is no failure.
        host.write(Stream::output, scoreLine(round.game()));
        recorder.warnIfCutShort(host);
    });
    recorder.keep(round);
    recorder.save();
}

}  // namespace

void playGame(const Options& options, Host& host) {
    Dealing dealing(options);
    Recorder recorder(options);
    std::unique_ptr<Console> console = requireConsole(host);
    dealing.fitTo(boardFor(console->size(), options.wide));
    requireRoom(dealing.size(), console->size(), options.wide);

    ContestScores scores(dealing, host);
    KeyboardDriver driver(dealerFor(dealing, recorder, options), scores, options.level.has_value());
    show(driver, kClassicSpeed, *console, options, host);
    driver.finish();
    const auto afterLeaving = gsl::finally([&] { scores.tellTrouble(host); });
    leave(std::move(console), driver.round(), recorder, host);
}

void watchPilot(const Options& options, Host& host) {
    Dealing dealing(options);
    Recorder recorder(options);
    std::unique_ptr<Console> console = requireConsole(host);
    dealing.fitTo(boardFor(console->size(), options.wide));

    PilotDriver driver(dealerFor(dealing, recorder, options), *options.pilot);
    show(driver, kPilotSpeed, *console, options, host);
    leave(std::move(console), driver.round(), recorder, host);
}

void replayGame(const std::string& file, const Options& options, Host& host) {
    const Recording recording =
        parseNamed(file, readFile(file, kLargestRecordingFile), parseRecording);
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
