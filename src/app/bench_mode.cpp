#include <algorithm>
#include <thread>

#include "app/dealing.h"
#include "app/modes.h"
#include "app/progress_bar.h"
#include "app/surroundings.h"
#include "autopilot/bench_report.h"
#include "base/text.h"
#include "game/built_in_levels.h"
#include "storage/recorder.h"

namespace snake {
namespace {

// With the size spelled out, for /auto alone would fit the board to the window.
std::string howToWatch(const BenchResults& results, const Options& options,
                       const Dealing& dealing) {
    const auto game = std::ranges::find_if(
        results.games, [](const auto& entry) { return entry.result != PilotRun::Result::won; });
    if (game == results.games.end()) {
        return "";
    }
    const bool takesSize = !options.level || plainForm(*options.level) == kMazeLevel;
    return "Watch one: snake /auto:" + std::string(options.pilot->name) +
           (options.level ? " /level:" + inQuotes(*options.level) : "") +
           (takesSize ? " /size:" + toText(dealing.size()) : "") + (options.wrap ? " /wrap" : "") +
           " /seed:" + std::to_string(game->seed) + '\n';
}

}  // namespace

void benchPilot(const Options& options, Host& host) {
    const Dealing dealing(options);
    Recorder recorder(options);
    const Seed firstSeed = options.seed.value_or(1);
    const Bench bench{
        .pilot = *options.pilot,
        .deal =
            [&](int game) { return dealing.deal(firstSeed + static_cast<Seed>(game), game == 0); },
        .games = options.games,
        .threads = static_cast<int>(std::thread::hardware_concurrency())};

    const double start = host.cpuSeconds();
    const BenchResults results = [&] {
        ProgressBar bar(host, "Playing");
        return runBench(bench, [&](double share) { bar.show(share); });
    }();
    const BenchReport report{bench.pilot.name, dealing.size(), results, host.cpuSeconds() - start};
    print(host,
          options.json ? toJson(report) : toText(report) + howToWatch(results, options, dealing));
    if (results.firstRound) {
        recorder.keep(*results.firstRound);
        recorder.save();
        recorder.warnIfCutShort(host);
    }
    host.holdWindow();
}

}  // namespace snake
