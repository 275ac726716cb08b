#include "app/run.h"

#include <new>

#include "app/modes.h"
#include "app/surroundings.h"
#include "app/switches.h"
#include "base/failure.h"
#include "version.h"

namespace snake {
namespace {

constexpr int kCouldNotRun = 1;
constexpr int kWrongCommandLine = 2;

void dispatch(const Options& options, Host& host) {
    if (options.help) {
        print(host, helpText());
    } else if (options.version) {
        print(host, "snake " SNAKE_VERSION "\n");
    } else if (options.scores) {
        listScores(host);
    } else if (options.maze) {
        makeMaze(options, host);
    } else if (options.replay) {
        replayGame(*options.replay, options, host);
    } else if (options.bench) {
        benchPilot(options, host);
    } else if (options.pilot != nullptr) {
        watchPilot(options, host);
    } else {
        playGame(options, host);
    }
}

int fail(Host& host, std::string_view message, int exitCode) {
    warn(host, message);
    host.holdWindow();
    return exitCode;
}

}  // namespace

int run(std::span<const std::string> arguments, Host& host) {
    try {
        dispatch(parseOptions(arguments), host);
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
