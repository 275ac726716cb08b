#include <thread>

#include "app/dealing.h"
#include "app/modes.h"
#include "app/progress_bar.h"
#include "app/surroundings.h"
#include "autopilot/bench_report.h"

namespace snake {

void benchPilot(const Options& options, Host& host) {
    const Dealing dealing(options);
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
    print(host, options.json ? toJson(report) : toText(report));
    if (results.firstRound) {
        dealing.saveRecording(*results.firstRound);
        dealing.warnIfCutShort(*results.firstRound, host);
    }
    host.holdWindow();
}

}  // namespace snake
