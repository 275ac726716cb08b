#include <algorithm>
#include <thread>
#include <utility>

#include "app/modes/bench_report.h"
#include "app/modes/modes.h"
#include "app/modes/preparation.h"
#include "app/switches/maze_switches.h"
#include "base/text.h"
#include "platform/host.h"
#include "ui/progress_bar.h"

namespace snake {
namespace {

// With the size spelled out, for a watched game would fit the board to the window.
std::string howToWatch(const BenchReport& report, const GameSetup& setup, Shell shell) {
    const std::vector<BenchResults::Entry>& games = report.results.games;
    const auto game = std::ranges::find_if(
        games, [](const auto& entry) { return entry.result != BenchResults::Result::won; });
    if (game == games.end()) {
        return "";
    }
    const auto [first, second] = report.names;
    std::string players =
        report.command.empty() ? "/auto:" + first : "/bot:" + quotedFor(shell, report.command);
    if (report.isDuel) {
        players = report.command.empty() ? concat("/duel:", first, ',', second)
                                         : concat("/duel:", second, ' ', players);
    }
    return concat(
        "Watch one: snake ", players,
        setup.hasLevel() ? " /level:" + quotedFor(shell, setup.level + setup.levelFile) : "",
        algorithmSwitch(*setup.algorithm), setup.takesSize() ? " /size:" + toText(report.size) : "",
        setup.wraps ? " /wrap" : "", " /seed:", game->seed, '\n');
}

BenchReport playBench(const Options& options, const std::vector<Player>& players, Loop& loop) {
    // A bot that is being debugged plays one game at a time.
    const bool isAlone = options.bot && !options.bot->isTimed;
    const Bench bench{
        .setup = options.setup,
        .players = players,
        .games = options.games,
        .threads = isAlone ? 1 : static_cast<int>(std::thread::hardware_concurrency()),
        .recordsFirstGame = options.record.has_value()};
    ProgressBar bar(loop, "Playing");
    // At once, for a bot that is silent in every game takes minutes.
    const auto showFault = [&](Seed seed, const Fault& fault) {
        bar.wipe();
        std::string start = concat("seed ", seed, ": ");
        for (const std::string& line : fault.message) {
            loop.warn(std::exchange(start, "") + line);
        }
    };
    const double start = loop.host().cpuSeconds();
    BenchResults results = runBench(bench, bar.reporter(), showFault);
    const PilotKind* const pilot = players.front().pilot;
    return {.names = namesOf(players),
            .isDuel = options.setup.kind == GameKind::duel,
            .command = options.bot ? options.bot->text : "",
            .size = options.setup.layoutFor(0).size,
            .results = std::move(results),
            .cpuSeconds = loop.host().cpuSeconds() - start,
            .isGuaranteed = pilot != nullptr && pilot->needsTour};
}

}  // namespace

std::unique_ptr<RunningMode> benchGames(const Options& asked, Loop& loop) {
    Options options = asked;
    options.setup = withLevelRead(options.setup);
    Recorder recorder = recorderFor(options, loop.host());
    const std::vector<Player> players = playersFor(options, loop);
    // A bot on its own is set beside a pilot.
    Options pilotOptions{.mode = Mode::bench,
                         .setup = options.setup,
                         .pilot = options.pilot,
                         .games = options.games};
    const bool hasBaseline = options.bot && options.setup.kind != GameKind::duel;
    const std::vector<Player> baseline =
        hasBaseline ? playersFor(pilotOptions, loop) : std::vector<Player>();

    const StopGuard guard;
    BenchReport report = playBench(options, players, loop);
    const std::size_t played = report.results.games.size();
    if (played == 0) {
        throw Failure("stopped before any game had ended.");
    }
    if (report.results.firstGame) {
        recorder.keep(*report.results.firstGame);
    }
    if (std::cmp_less(played, options.games)) {
        loop.warn(concat("stopped after ", played, " of ", options.games, " games."));
    } else if (hasBaseline) {
        report.baseline = std::make_shared<BenchReport>(playBench(pilotOptions, baseline, loop));
        if (report.baseline->results.games.size() < played) {
            report.baseline.reset();
            loop.warn("stopped before the pilot had played its games.");
        }
    }

    const bool lacksTour =
        players.front().pilot != nullptr && options.pilot == nullptr && !report.isGuaranteed;
    loop.print(options.json
                   ? toJson(report)
                   : concat(toText(report),
                            lacksTour ? "No guarantee: no tour of this level was found.\n" : "",
                            howToWatch(report, options.setup, loop.host().shell())));
    recorder.finish();
    loop.warn(recorder.warning());
    loop.holdWindowAtExit();
    return nullptr;
}

}  // namespace snake
