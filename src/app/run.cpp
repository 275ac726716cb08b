#include "app/run.h"

#include <new>

#include <algorithm>
#include <iterator>
#include "app/modes.h"
#include "app/switches.h"
#include "base/failure.h"
#include "storage/files.h"
#include "version.h"

namespace snake {
namespace {

constexpr int kCouldNotRun = 1;
constexpr int kWrongCommandLine = 2;

void dispatch(const Options& options, Loop& loop) {
    if (options.help) {
        loop.print(helpText());
    } else if (options.version) {
        loop.print("snake " SNAKE_VERSION "\n");
    } else if (options.scores) {
        listScores(loop);
    } else if (options.check) {
        checkLevel(options, loop);
    } else if (options.maze) {
        makeMaze(options, loop);
    } else if (options.replay) {
        replayGame(*options.replay, options, loop);
    } else if (options.bench) {
        benchPilot(options, loop);
    } else if (options.bot) {
        watchBot(*options.bot, options, loop);
    } else if (options.pilot != nullptr) {
        watchPilot(options, loop);
    } else {
        playGame(options, loop);
    }
}

// Whether the window should be held, for there is text to read.
bool runModes(const Options& options, Host& host) {
    Loop loop(host,
              {.wide = options.wide, .colour = !options.mono && host.variable("NO_COLOR").empty()});
    try {
        dispatch(options, loop);
    } catch (const Stopped&) {
        return false;
    }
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
        if (runModes(parseOptions(words), host)) {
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
