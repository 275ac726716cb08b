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
        loop.host().print(helpText());
    } else if (options.version) {
        loop.host().print("snake " SNAKE_VERSION "\n");
    } else if (options.scores) {
        listScores(loop.host());
    } else if (options.maze) {
        makeMaze(options, loop);
    } else if (options.replay) {
        replayGame(*options.replay, options, loop);
    } else if (options.bench) {
        benchPilot(options, loop);
    } else if (options.pilot != nullptr) {
        watchPilot(options, loop);
    } else {
        playGame(options, loop);
    }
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
        const Options options = parseOptions(words);
        Loop loop(host, !options.mono && host.variable("NO_COLOR").empty());
        dispatch(options, loop);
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
