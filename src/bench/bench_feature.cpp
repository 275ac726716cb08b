// /bench and /tournament: games that are played unseen.

#include <algorithm>
#include <filesystem>
#include <iterator>
#include <limits>
#include <system_error>
#include <utility>

#include "autopilot/autopilot.h"
#include "bench/bench_report.h"
#include "bench/tournament_report.h"
#include "bots/bot.h"
#include "bots/bot_names.h"
#include "classic/classic.h"
#include "duel/duel_feature.h"
#include "game/stored/recorder.h"
#include "game/stored/recording_text.h"
#include "levels/levels_feature.h"
#include "maze/maze_switches.h"
#include "shell/progress_bar.h"

namespace snake {
namespace {

// Without /games.
constexpr int kBenchSeeds = 100;
constexpr int kTournamentSeeds = 10;

struct BenchOptions {
    std::optional<int> games{};
    std::optional<int> jobs{};
    bool json = false;
    bool noBaseline = false;
};

const std::vector<BotCommand>& botsOf(const Request& request) {
    return request.options.get<BotOptions>().bots;
}

// With the size spelled out, for a watched game would fit the board to the window.
std::string howToWatch(const BenchReport& report, const Request& request, const GameSetup& setup,
                       Shell shell) {
    const std::vector<BenchResults::Entry>& games = report.results.games;
    const auto game = std::ranges::find_if(
        games, [](const auto& entry) { return entry.result != BenchResults::Result::won; });
    if (game == games.end()) {
        return "";
    }
    const std::string& first = report.names.front();
    const std::string& second = report.names.back();
    std::string players =
        report.command.empty() ? "/auto:" + first : botSwitch(report.command, shell);
    if (!report.secondCommand.empty()) {
        players = concat("/duel ", players, ' ', botSwitch(report.secondCommand, shell));
    } else if (report.hasRival()) {
        players = report.command.empty() ? concat("/duel:", first, ',', second)
                                         : concat("/duel:", second, ' ', players);
    }
    const std::string level = setup.walls && !setup.walls->file.empty()
                                  ? setup.walls->file
                                  : request.options.get<LevelOptions>().name;
    return concat("Watch one: snake ", players,
                  setup.walls ? " /level:" + quotedFor(shell, level) : "",
                  algorithmSwitch(algorithmIn(request.options)),
                  setup.takesSize() ? " /size:" + toText(report.size) : "",
                  setup.wraps ? " /wrap" : "", " /seed:", game->seed, '\n');
}

Bench benchFor(const Request& request, const GameSetup& setup, std::vector<Player> players,
               int usualSeeds, const Host& host) {
    const auto& options = request.options.get<BenchOptions>();
    // A bot that is being debugged plays one game at a time.
    const bool isPatient = !botsOf(request).empty() && !botsOf(request).front().isTimed;
    return {.setup = setup,
            .players = std::move(players),
            .seeds = options.games.value_or(usualSeeds),
            .threads = std::min(host.cores(), options.jobs.value_or(isPatient ? 1 : host.cores()))};
}

std::vector<Player> benchPlayers(const Request& request, const GameSetup& setup, App& app) {
    if (setup.rules->traits().snakes == 1) {
        return {botsOf(request).empty() ? pilotPlayer(request, setup, app)
                                        : botPlayer(app.host(), botsOf(request).front())};
    }
    std::vector<Player> players = duelPlayers(request, app.host());
    if (players.front().isPerson()) {
        throw UsageError(
            "nobody can steer under /bench. Give /duel:WHO with /bot, or two opponents, such as "
            "/duel:hard,normal.");
    }
    return players;
}

BenchResults playWithBar(const Bench& bench, App& app) {
    ProgressBar bar(app, "Playing");
    const auto showFault = [&](Seed seed, const Fault& fault) {
        bar.wipe();
        std::string start = concat("seed ", seed, ": ");
        for (const std::string& line : fault.message) {
            app.warn(std::exchange(start, "") + line);
        }
    };
    return runBench(bench, bar.reporter(), showFault);
}

// Says why, and throws a Failure if there is nothing to report.
bool tellIfCutShort(const Bench& bench, const BenchResults& results, App& app) {
    if (results.games.empty()) {
        throw Failure(bench.isTournament
                          ? "stopped before any two had played a seed from both sides."
                          : "stopped before any game had ended.");
    }
    const bool isCutShort = std::ssize(results.games) < bench.games();
    if (isCutShort) {
        app.warn(concat("stopped after ", results.games.size(), " of ", bench.games(), " games."));
    }
    if (isCutShort || bench.isTournament) {
        for (const std::size_t player : results.withdrawn) {
            app.warn(concat(botCalled(bench.players[player].name),
                            " was silent, or failed at the start, in most of its games",
                            bench.isTournament ? ", and lost the rest unplayed." : "."));
        }
    }
    return isCutShort;
}

BenchReport playBench(const Bench& bench, const std::vector<BotCommand>& bots, App& app) {
    const double start = app.host().cpuSeconds();
    BenchResults results = playWithBar(bench, app);
    return {.names = namesOf(bench.players),
            .command = bots.empty() ? "" : bots.front().text,
            .secondCommand = bots.size() < 2 ? "" : bots.back().text,
            .size = bench.setup.boardSize(),
            .results = std::move(results),
            .cpuSeconds = app.host().cpuSeconds() - start,
            .isGuaranteed = !bench.players.front().mayLose};
}

void benchGames(const Request& request, App& app) {
    const auto& options = request.options.get<BenchOptions>();
    const GameSetup setup = setupFor(
        request,
        request.options.get<DuelOptions>().isAsked ? std::make_shared<DuelRules>() : classicRules(),
        app);
    Recorder recorder = recorderFor(request, setup, app);
    Bench bench =
        benchFor(request, setup, benchPlayers(request, setup, app), kBenchSeeds, app.host());
    bench.gamesRecorded = request.record ? 1 : 0;
    bench.keep = [&](const Pairing& /*pairing*/, const Game& game) { recorder.keep(game); };

    // A bot on its own is set beside a pilot.
    std::optional<Bench> baseline;
    if (!botsOf(request).empty() && bench.players.size() == 1 && !options.noBaseline) {
        Request withoutBot = request;
        withoutBot.options.get<BotOptions>() = {};
        baseline = benchFor(withoutBot, setup, {pilotPlayer(request, setup, app)}, kBenchSeeds,
                            app.host());
    }

    const StopGuard guard;
    BenchReport report = playBench(bench, botsOf(request), app);
    if (!tellIfCutShort(bench, report.results, app) && baseline) {
        report.baseline = std::make_shared<BenchReport>(playBench(*baseline, {}, app));
        if (report.baseline->results.games.size() < report.results.games.size()) {
            report.baseline.reset();
            app.warn("stopped before the pilot had played its games.");
        }
    }

    const std::string& why = bench.players.front().whyMayLose;
    app.print(options.json
                  ? toJson(report)
                  : concat(toText(report), why.empty() ? "" : concat("No guarantee: ", why, ".\n"),
                           howToWatch(report, request, setup, app.host().shell())));
    recorder.finish();
    app.warn(recorder.warning());
    app.holdWindowAtExit();
}

std::string fileOfGame(const std::string& folder, const Bench& bench, const Pairing& pairing) {
    return nameOf(pathOf(folder) /
                  pathOf(concat(nameForFile(bench.players[pairing.players[kFirst]].name), '-',
                                nameForFile(bench.players[pairing.players[kSecond]].name), '-',
                                pairing.seed, ".txt")));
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
            requireFitForRecording(file, host);
        }
    }
}

void playTournament(const Request& request, App& app) {
    const GameSetup setup = setupFor(request, std::make_shared<DuelRules>(), app);
    Bench bench =
        benchFor(request, setup, namedPlayers(request, app.host()), kTournamentSeeds, app.host());
    bench.isTournament = true;
    if (bench.players.size() < 2) {
        throw UsageError(
            "/tournament needs two players or more. Give a /bot for each bot, and the "
            "computer's opponents as in /duel:easy,hard.");
    }
    std::string recordFailure;  // told at the end, for the results are worth more
    if (request.record) {
        prepareRecordFolder(*request.record, bench, app.host());
        bench.gamesRecorded = bench.games();
        bench.keep = [&, folder = *request.record](const Pairing& pairing, const Game& game) {
            try {
                replaceFile(fileOfGame(folder, bench, pairing), recordingText(game));
            } catch (const Failure& failure) {
                recordFailure = failure.what();
            }
        };
    }

    const StopGuard guard;
    TournamentReport report;
    report.size = setup.boardSize();
    report.names = namesOf(bench.players);
    std::ranges::transform(botsOf(request), std::back_inserter(report.commands), &BotCommand::text);
    report.results = playWithBar(bench, app);
    tellIfCutShort(bench, report.results, app);
    app.print(request.options.get<BenchOptions>().json ? toJson(report) : toText(report));
    if (!recordFailure.empty()) {
        throw Failure(recordFailure);
    }
    if (!hasAnyonePlayed(report)) {
        throw Failure("nobody has played, for no bot made a move.");
    }
    app.holdWindowAtExit();
}

void setOpponents(Request& request, std::string_view value) {
    addOpponents(request, value,
                 request.mode == "tournament" ? std::numeric_limits<std::size_t>::max() : 2);
}

}  // namespace

Feature benchFeature() {
    const std::string shared = "duel bot patient board mix size wrap seed record jobs games json";
    return {.switches = {{.name = "duel",
                          .value = "[:WHO]",
                          .order = 160,
                          .apply = setOpponents,
                          .excludes = "auto"},
                         {.name = "bench",
                          .topic = Topic::make,
                          .help = "let the pilot play unseen, and print the results",
                          .order = 190,
                          .mode = {benchGames, shared + " auto nobaseline", 120}},
                         {.name = "tournament",
                          .topic = Topic::make,
                          .help = "rank every /bot and /duel:WHO,WHO,...; /record takes a folder",
                          .order = 200,
                          .mode = {playTournament, shared, 130}},
                         {.name = "jobs",
                          .value = ":N",
                          .topic = Topic::make,
                          .help = "with /bench or /tournament: at most N games at once",
                          .order = 210,
                          .apply = setsCount(&BenchOptions::jobs, 1000)},
                         {.name = "games",
                          .value = ":N",
                          .topic = Topic::make,
                          .help = concat("seeds to play, from /seed: ", kBenchSeeds,
                                         " for /bench, ", kTournamentSeeds, " for /tournament"),
                          .order = 220,
                          .apply = setsCount(&BenchOptions::games, 1'000'000)},
                         withFlag(&BenchOptions::json,
                                  {.name = "json",
                                   .topic = Topic::make,
                                   .help = "with /bench or /tournament: the results as JSON",
                                   .order = 230}),
                         withFlag(&BenchOptions::noBaseline,
                                  {.name = "nobaseline",
                                   .topic = Topic::make,
                                   .help = "with /bot and /bench: leave out the pilot's games",
                                   .order = 250,
                                   .needs = "bot",
                                   .excludes = "auto"})},
            .help = {{.text = "save the last game played, or the first of a /bench",
                      .ofSwitch = "record"}}};
}

}  // namespace snake
