// /bench and /tournament: games that are played unseen.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <iterator>
#include <memory>
#include <optional>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include "app/modes/modes.h"
#include "app/modes/preparation.h"
#include "app/reports/bench_report.h"
#include "app/reports/tournament_report.h"
#include "app/switches/maze_switches.h"
#include "base/text.h"
#include "console/host.h"
#include "storage/recording_format.h"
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
        report.command.empty() ? "/auto:" + first : botSwitch(report.command, shell);
    if (!report.secondCommand.empty()) {
        players = concat("/duel ", players, ' ', botSwitch(report.secondCommand, shell));
    } else if (report.isDuel) {
        players = report.command.empty() ? concat("/duel:", first, ',', second)
                                         : concat("/duel:", second, ' ', players);
    }
    return concat(
        "Watch one: snake ", players,
        setup.hasLevel() ? " /level:" + quotedFor(shell, setup.level + setup.levelFile) : "",
        algorithmSwitch(*setup.algorithm), setup.takesSize() ? " /size:" + toText(report.size) : "",
        setup.wraps ? " /wrap" : "", " /seed:", game->seed, '\n');
}

Bench benchFor(const Options& options, Loop& loop) {
    const bool isTournament = options.mode == Mode::tournament;
    // A bot that is being debugged plays one game at a time.
    const bool isPatient = !options.bots.empty() && !options.bots.front().isTimed;
    const int cores = loop.host().cores();
    return {.setup = options.setup,
            .players = playersFor(options, loop),
            .isTournament = isTournament,
            .seeds = options.games.value_or(isTournament ? kTournamentSeeds : kBenchSeeds),
            .threads = std::min(cores, options.jobs.value_or(isPatient ? 1 : cores))};
}

BenchResults playWithBar(const Bench& bench, Loop& loop) {
    ProgressBar bar(loop, "Playing");
    const auto showFault = [&](Seed seed, const Fault& fault) {
        bar.wipe();
        std::string start = concat("seed ", seed, ": ");
        for (const std::string& line : fault.message) {
            loop.warn(std::exchange(start, "") + line);
        }
    };
    return runBench(bench, bar.reporter(), showFault);
}

// Says why, and throws a Failure if there is nothing to report.
bool tellIfCutShort(const Bench& bench, const BenchResults& results, Loop& loop) {
    if (results.games.empty()) {
        throw Failure("stopped before any game had ended.");
    }
    const bool isCutShort = std::ssize(results.games) < bench.games();
    if (isCutShort) {
        loop.warn(concat("stopped after ", results.games.size(), " of ", bench.games(), " games."));
    }
    if (isCutShort || bench.isTournament) {
        for (const std::size_t player : results.withdrawn) {
            loop.warn(concat(botCalled(bench.players[player].name),
                             " was silent, or failed at the start, in most of its games",
                             bench.isTournament ? ", and lost the rest unplayed." : "."));
        }
    }
    return isCutShort;
}

BenchReport playBench(const Bench& bench, const std::vector<BotCommand>& bots, Loop& loop) {
    const double start = loop.host().cpuSeconds();
    BenchResults results = playWithBar(bench, loop);
    return {.names = namesOf(bench.players),
            .isDuel = bench.setup.kind == GameKind::duel,
            .command = bots.empty() ? "" : bots.front().text,
            .secondCommand = bots.size() < 2 ? "" : bots.back().text,
            .size = bench.setup.layoutFor(0).size,
            .results = std::move(results),
            .cpuSeconds = loop.host().cpuSeconds() - start,
            .isGuaranteed = bench.players.front().isSure};
}

std::string fileOfGame(const std::string& folder, const Bench& bench, const Pairing& pairing) {
    return nameOf(pathOf(folder) / concat(bench.players[pairing.players[kFirst]].name, '-',
                                          bench.players[pairing.players[kSecond]].name, '-',
                                          pairing.seed, ".txt"));
}

// Throws before the first game if a file cannot or must not be written.
void prepareRecordFolder(const std::string& folder, const Bench& bench, const Host& host) {
    if (isFile(folder)) {
        throw UsageError(concat("/record needs a folder for a tournament, and ", inQuotes(folder),
                                " is a file."));
    }
    makeFolder(folder);
    for (std::int64_t game = 0; game < bench.games(); ++game) {
        const std::string file = fileOfGame(folder, bench, bench.pairing(game));
        std::error_code ignored;
        if (game == 0 || exists(std::filesystem::symlink_status(pathOf(file), ignored))) {
            DataFolder(host).requireFitToWrite(file, "a recording", startsLikeRecording);
        }
    }
}

}  // namespace

std::unique_ptr<RunningMode> benchGames(const Options& asked, Loop& loop) {
    Options options = asked;
    options.setup = withLevelRead(options.setup);
    Recorder recorder = recorderFor(options, loop.host());
    Bench bench = benchFor(options, loop);
    bench.gamesRecorded = options.record ? 1 : 0;
    bench.keep = [&](const Pairing& /*pairing*/, const LiveGame& game) { recorder.keep(game); };

    // A bot on its own is set beside a pilot.
    std::optional<Bench> baseline;
    if (!options.bots.empty() && options.setup.kind != GameKind::duel && !options.noBaseline) {
        Options withoutBot = options;
        withoutBot.bots.clear();
        baseline = benchFor(withoutBot, loop);
    }

    const StopGuard guard;
    BenchReport report = playBench(bench, options.bots, loop);
    if (!tellIfCutShort(bench, report.results, loop) && baseline) {
        report.baseline = std::make_shared<BenchReport>(playBench(*baseline, {}, loop));
        if (report.baseline->results.games.size() < report.results.games.size()) {
            report.baseline.reset();
            loop.warn("stopped before the pilot had played its games.");
        }
    }

    const bool lacksTour =
        bench.players.front().pilot == &allPilots().front() && !report.isGuaranteed;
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

std::unique_ptr<RunningMode> playTournament(const Options& asked, Loop& loop) {
    Options options = asked;
    options.setup = withLevelRead(options.setup);
    Bench bench = benchFor(options, loop);
    std::string recordFailure;  // told at the end, for the results are worth more
    if (options.record) {
        prepareRecordFolder(*options.record, bench, loop.host());
        bench.gamesRecorded = bench.games();
        bench.keep = [&, folder = *options.record](const Pairing& pairing, const LiveGame& game) {
            try {
                replaceFile(fileOfGame(folder, bench, pairing),
                            toText(game.recording().value_or(Recording())));
            } catch (const Failure& failure) {
                recordFailure = failure.what();
            }
        };
    }

    const StopGuard guard;
    TournamentReport report;
    report.size = options.setup.layoutFor(0).size;
    std::ranges::transform(bench.players, std::back_inserter(report.names), &Player::name);
    std::ranges::transform(options.bots, std::back_inserter(report.commands), &BotCommand::text);
    report.results = playWithBar(bench, loop);
    tellIfCutShort(bench, report.results, loop);
    loop.print(options.json ? toJson(report) : toText(report));
    if (!recordFailure.empty()) {
        throw Failure(recordFailure);
    }
    loop.holdWindowAtExit();
    return nullptr;
}

}  // namespace snake
