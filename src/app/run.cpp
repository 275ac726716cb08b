#include "app/run.h"

#include <algorithm>
#include <iterator>
#include <new>
#include <utility>

#include "app/menu/menu.h"
#include "app/modes/modes.h"
#include "app/switches/switches.h"
#include "base/failure.h"

namespace snake {
namespace {

constexpr int kCouldNotRun = 1;
constexpr int kWrongCommandLine = 2;

// Runs a mode's scenes until it ends. Gives what was chosen in the menu meanwhile, if anything.
std::optional<Options> runMode(const Options& options, Menu& menu, Loop& loop) {
    const std::unique_ptr<RunningMode> mode = startMode(options, loop);
    std::optional<Options> choice;
    try {
        while (Scene* const scene = mode ? mode->scene() : nullptr) {
            const Ending ending = loop.run(*scene);
            if (ending != Ending::menu) {
                mode->sceneEnded(ending);
            } else if (choice = menu.open(scene); choice) {
                mode->sceneEnded(Ending::stop);
            }
        }
    } catch (const Failure& failure) {
        if (!choice) {
            mode->abandon();
            throw;
        }
        loop.warn(failure.what());  // it does not keep the next mode from starting
    } catch (const Stopped&) {
        mode->abandon();
        throw;
    }
    return choice;
}

// The top loop. The command line's mode ends the program, unless the menu is asked for another.
// What the menu starts returns to the menu, where the person can read what went wrong.
void runModes(const Options& options, Loop& loop) {
    Menu menu(loop, options);
    std::optional<Options> next =
        options.mode == Mode::menu ? menu.open(nullptr) : runMode(options, menu, loop);
    while (next && !loop.isStopped()) {
        loop.takeOutput();  // the score of a game that was left for this
        menu.tellFailureOf([&] { next = runMode(*std::exchange(next, std::nullopt), menu, loop); });
        if (!next && !loop.isStopped()) {
            next = menu.reopen();
        }
    }
}

// Whether the window should be held, for there is text to read.
bool runProgram(std::span<const std::string> words, Host& host) {
    Options options = parseOptions(words);
    const SharedFile<Preferences> settings = openSettings(DataFolder(host));
    Preferences preferences = settings.contents();
    preferences.colour = preferences.colour && host.variable("NO_COLOR").empty();
    options.mode = words.empty() && preferences.startsInMenu ? Mode::menu : options.mode;
    Loop loop(host, options.overridden(preferences));
    try {
        runModes(options, loop);
    } catch (const Stopped&) {
        return false;
    }
    // Where nothing was drawn, the settings were of no use.
    const std::string trouble = loop.finishRemembering();
    loop.warn(trouble.empty() && loop.isOpen() ? settings.failure() + settings.damage() : trouble);
    return loop.holdsWindow();
}

int fail(Host& host, std::string_view message, int exitCode) {
    host.warn(message);
    host.holdWindow();
    return exitCode;
}

}  // namespace

int run(std::span<const std::filesystem::path> arguments, Host& host) {
    try {
        std::vector<std::string> words;
        std::ranges::transform(arguments, std::back_inserter(words), nameOf);
        if (runProgram(words, host)) {
            host.holdWindow();
        }
        return 0;
    } catch (const UsageError& error) {
        return fail(host, error.what() + std::string(" See snake /?"), kWrongCommandLine);
    } catch (const std::bad_alloc&) {
        return fail(host, "there is not enough memory.", kCouldNotRun);
    } catch (const std::exception& error) {
        return fail(host, error.what(), kCouldNotRun);
    }
}

}  // namespace snake
