#include <algorithm>
#include <exception>
#include <thread>

#include "app/maze_switches.h"
#include "app/modes.h"
#include "app/progress_bar.h"
#include "autopilot/bench_report.h"
#include "base/text.h"

namespace snake {
namespace {

// With the size spelled out, for /auto alone would fit the board to the window.
std::string howToWatch(const BenchReport& report, const GameSetup& setup, Shell shell) {
    const BenchResults& results = report.results;
    const auto game = std::ranges::find_if(
        results.games, [](const auto& entry) { return entry.result != PilotRun::Result::won; });
    if (game == results.games.end()) {
        return "";
    }
    return "Watch one: snake /auto:" + std::string(report.pilot) +
           (setup.hasLevel() ? " /level:" + quotedFor(shell, setup.level + setup.levelFile) : "") +
           algorithmSwitch(*setup.algorithm) +
           (setup.takesSize() ? " /size:" + toText(report.size) : "") +
           (setup.wraps ? " /wrap" : "") + " /seed:" + std::to_string(game->seed) + '\n';
}

}  // namespace

void benchPilot(const Options& options, Loop& loop) {
    Host& host = loop.host();
    const GameSetup setup = withLevelRead(options.setup);
    Recorder recorder = recorderFor(options, host);
    const auto deal = [&](int game) {
        const Seed seed = setup.seed.value_or(1) + static_cast<Seed>(game);
        return Round(makeBoard(setup.layoutFor(seed)), seed, game == 0 && options.record);
    };
    const Bench bench{.pilot = pilotFor(options, setup),
                      .deal = deal,
                      .games = options.games,
                      .threads = static_cast<int>(std::thread::hardware_concurrency())};

    const double start = host.cpuSeconds();
    const BenchResults results = [&] {
        ProgressBar bar(loop, "Playing");
        return runBench(bench, [&](double share) { bar.show(share); });
    }();
    const BenchReport report{bench.pilot.name, setup.layoutFor(0).size, results,
                             host.cpuSeconds() - start, bench.pilot.needsTour};
    const std::string caveat = options.pilotIsNamed || bench.pilot.needsTour
                                   ? ""
                                   : "No guarantee: no tour of this level was found.\n";
    // Neither the recording nor the results may be lost to the other's failure.
    std::exception_ptr unsaved;
    try {
        if (results.firstRound) {
            recorder.keep(*results.firstRound);
        }
        recorder.save();
    } catch (const Failure&) {
        unsaved = std::current_exception();
    }
    loop.print(options.json ? toJson(report)
                            : toText(report) + caveat + howToWatch(report, setup, host.shell()));
    if (unsaved) {
        std::rethrow_exception(unsaved);
    }
    loop.warn(recorder.warning());
    loop.holdWindowAtExit();
}

}  // namespace snake
