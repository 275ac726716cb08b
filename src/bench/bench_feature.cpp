// /bench and /tournament: games that are played unseen.

#include <algorithm>
#include <filesystem>
#include <limits>
#include <system_error>
#include <utility>

#include "autopilot/autopilot.h"
#include "bench/report_text.h"
#include "bench/reports.h"
#include "bots/bot.h"
#include "bots/bot_names.h"
#include "classic/classic.h"
#include "duel/duel_feature.h"
#include "game/stored/recorder.h"
#include "game/stored/recording_text.h"
#include "shell/progress_bar.h"

namespace snake {
namespace {

// Without /games.
constexpr int kBenchSeeds = 100;
constexpr int kTournamentSeeds = 10;
// A folder may hold many bots. It gets fewer seeds, if those give each bot so many games.
constexpr int kGamesForEachBot = 100;
// For the menu, where the classic size would keep a class waiting.
constexpr Size kTournamentSize{11, 11};

struct BenchOptions {
    std::optional<int> games{};
    std::optional<int> jobs{};
    bool json = false;
    bool noBaseline = false;
    std::string folder{};  // of a tournament's bots
};

const std::vector<std::string>& botsOf(const Request& request) {
    return request.options.get<BotOptions>().commands;
}

std::string howToWatch(const BenchResults& results, const Bench& bench, const Request& request,
                       const App& app) {
    const auto game = std::ranges::find_if(
        results.games, [](const auto& entry) { return entry.result != BenchResults::Result::won; });
    return game == results.games.end()
               ? ""
               : concat("Watch one: ",
                        watchCommand({game->seed, game->players}, bench, request, app), '\n');
}

Bench benchFor(const Request& request, const GameSetup& setup, std::vector<Player> players,
               int usualSeeds, const Host& host) {
    const auto& options = request.options.get<BenchOptions>();
    // A bot that is being debugged plays one game at a time.
    const bool isPatient = request.options.get<BotOptions>().isPatient && !botsOf(request).empty();
    return {.setup = setup,
            .players = std::move(players),
            .seeds = options.games.value_or(usualSeeds),
            .threads = std::min(host.cores(), options.jobs.value_or(isPatient ? 1 : host.cores()))};
}

GameSetup benchSetup(const Request& request, App& app) {
    if (request.options.get<ArenaOptions>().isAsked) {
        return arenaSetup(request, arenaPlayers(request, app.host(), false), app);
    }
    const bool isDuel = request.options.get<DuelOptions>().isAsked;
    return setupFor(request, isDuel ? std::make_shared<DuelRules>() : classicRules(), app);
}

std::vector<Player> benchPlayers(const Request& request, const GameSetup& setup, App& app) {
    if (setup.rules->traits().snakes == 1) {
        return botsOf(request).empty() ? std::vector{pilotPlayer(request, setup, app)}
                                       : botPlayers(request.options.get<BotOptions>(), app.host());
    }
    std::vector<Player> players = request.options.get<ArenaOptions>().isAsked
                                      ? arenaPlayers(request, app.host(), false)
                                      : duelPlayers(request, app.host());
    if (players.front().isPerson()) {
        throw UsageError(players.size() > 2
                             ? "nobody can steer under /bench, so leave out the friend."
                             : "nobody can steer under /bench. Give /duel:WHO with /bot, "
                               "or two opponents, such as /duel:hard,normal.");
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
    const auto showProgress = [&, start = Clock::now()](double share) {
        bar.show(share, timeLeftText(Clock::now() - start, share));
    };
    return runBench(bench, showProgress, showFault);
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

BenchReport playBench(const Bench& bench, const std::vector<std::string>& bots, App& app) {
    const double start = app.host().cpuSeconds();
    BenchResults results = playWithBar(bench, app);
    return {.names = namesOf(bench.players),
            .command = bots.empty() ? "" : bots.front(),
            .secondCommand = bots.size() < 2 ? "" : bots[1],
            .size = bench.setup.boardSize(),
            .results = std::move(results),
            .cpuSeconds = app.host().cpuSeconds() - start,
            .isGuaranteed = !bench.players.front().mayLose};
}

void benchGames(const Request& request, App& app) {
    const auto& options = request.options.get<BenchOptions>();
    const GameSetup setup = benchSetup(request, app);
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
                           howToWatch(report.results, bench, request, app)));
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

// Adds the bots of the request's folder to it, and says at once what is left out.
std::vector<SkippedFile> addBotsOfFolder(Request& request, App& app) {
    const std::string& path = request.options.get<BenchOptions>().folder;
    if (path.empty()) {
        return {};
    }
    const BotFolder folder = readBotFolder(path, app.host().shell());
    for (const SkippedFile& file : folder.skipped) {
        app.warn(concat("skipped ", inQuotes(file.name), ": ", file.reason, '.'));
    }
    if (folder.commands.empty()) {
        throw Failure(concat("there is no bot in ", inQuotes(path), '.'));
    }
    std::vector<std::string>& commands = request.options.get<BotOptions>().commands;
    commands.insert(commands.end(), folder.commands.begin(), folder.commands.end());
    return folder.skipped;
}

// The bots and then the opponents, under names that differ.
std::vector<Player> tournamentPlayers(const Request& request, Host& host) {
    const auto& bots = request.options.get<BotOptions>();
    const std::vector<Player> opponents =
        opponentPlayers(request.options.get<DuelOptions>().opponents);
    std::vector<Player> players;
    for (const std::string& name : distinctNames(bots.commands, namesOf(opponents))) {
        const std::size_t at = players.size();
        players.push_back(at < bots.commands.size()
                              ? botPlayer(host, bots.commands[at], name, bots.isPatient)
                              : opponents[at - bots.commands.size()]);
        players.back().name = name;
    }
    return players;
}

int seedsForFolder(std::size_t players) {
    const int gamesOnASeed = 2 * (static_cast<int>(players) - 1);
    return std::min((kGamesForEachBot + gamesOnASeed - 1) / gamesOnASeed, kTournamentSeeds);
}

void playTournament(const Request& asked, App& app) {
    const auto& options = asked.options.get<BenchOptions>();
    Request request = asked;
    const GameSetup setup = setupFor(request, std::make_shared<DuelRules>(), app);
    TournamentReport report;
    report.skipped = addBotsOfFolder(request, app);
    std::vector<Player> players = tournamentPlayers(request, app.host());
    if (players.size() < 2) {
        throw UsageError(
            "/tournament needs two players or more. Give /tournament:FOLDER or a /bot "
            "for each bot, and the computer's opponents as in /duel:easy,hard.");
    }
    const int seeds = options.folder.empty() ? kTournamentSeeds : seedsForFolder(players.size());
    Bench bench = benchFor(request, setup, std::move(players), seeds, app.host());
    bench.isTournament = true;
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
    report.watchCommand = [&](const Pairing& pairing) {
        return watchCommand(pairing, bench, request, app);
    };
    report.size = setup.boardSize();
    report.names = namesOf(bench.players);
    report.commands = botsOf(request);
    report.results = playWithBar(bench, app);
    if (request.isFromMenu) {
        app.takeWarnings();  // the report has them, and they would fill the menu
    }
    tellIfCutShort(bench, report.results, app);
    const RankingPlace place = request.isFromMenu ? RankingPlace::first : RankingPlace::last;
    const std::string text = options.json ? toJson(report) : toText(report, place);
    app.print(text);
    if (request.isFromMenu) {
        app.keepForExit(text);
    }
    if (!recordFailure.empty()) {
        throw Failure(recordFailure);
    }
    if (!hasAnyonePlayed(report)) {
        throw Failure("nobody has played, for no bot made a move.");
    }
    app.holdWindowAtExit();
}

MenuPage tournamentPage(Menu& menu) {
    MenuPage page;
    const BotFolder folder = addFolderRow(menu, page);
    Request request = menu.request("tournament");
    const Size size = request.size.emplace(request.size.value_or(kTournamentSize));
    request.options.get<BenchOptions>().folder = folder.path;
    const std::string hint = concat("Each bot duels each other on ", toText(size),
                                    ", unseen. Esc stops early, and shows the ranking so far.");
    page.rows.push_back(
        dimmedIf(folder.commands.size() < 2 ? "The folder needs two bots or more." : "",
                 menu.starts("Start", request, hint), "too few bots"));
    return page;
}

MenuRow tournamentRow(Menu& menu) {
    return menu.opens("Tournament", "Rank a folder of bots, such as those of a class.",
                      tournamentPage);
}

void setFolder(Request& request, std::string_view value) {
    request.options.get<BenchOptions>().folder = value;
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
                          .mode = {benchGames, shared + " arena auto nobaseline", 120}},
                         {.name = "tournament",
                          .value = "[:FOLDER]",
                          .topic = Topic::make,
                          .help = "rank a folder's bots, each /bot and /duel:WHO,WHO,...",
                          .order = 200,
                          .mode = {playTournament, shared, 130},
                          .apply = setFolder,
                          .valueIn = valueOf(&BenchOptions::folder),
                          .adviceOnSpaces = "Put a folder after a colon, and in quotes if it has "
                                            "spaces: /tournament:\"my class\".",
                          .adviceOnFolder = "A folder of bots is ranked with"},
                         {.name = "jobs",
                          .value = ":N",
                          .topic = Topic::make,
                          .help = "with /bench or /tournament: at most N games at once",
                          .order = 210,
                          .apply = setsCount(&BenchOptions::jobs, 1000)},
                         {.name = "games",
                          .value = ":N",
                          .topic = Topic::make,
                          .help = concat("seeds from /seed: ", kBenchSeeds, " for /bench, up to ",
                                         kTournamentSeeds, " for /tournament"),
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
            .menu = {{tournamentRow, 20, kWatchPage}},
            .help = {{.text = "save the last game, a /bench's first, a /tournament's all",
                      .ofSwitch = "record"}}};
}

}  // namespace snake
