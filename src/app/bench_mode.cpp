#include <algorithm>
#include <exception>
#include <thread>
#include <utility>

#include "app/bench_report.h"
#include "app/game_series.h"
#include "app/maze_switches.h"
#include "app/modes.h"
#include "app/progress_bar.h"
#include "app/who_steers.h"
#include "base/text.h"
#include "bot/bot_player.h"

namespace snake {
namespace {

// With the size spelled out, for a watched game would fit the board to the window.
std::string howToWatch(const std::string& playerSwitch, const BenchResults& results, Size size,
                       const GameSetup& setup, Shell shell) {
    const auto game = std::ranges::find_if(
        results.games, [](const auto& entry) { return entry.result != Contestant::Result::won; });
    if (game == results.games.end()) {
        return "";
    }
    return "Watch one: snake " + playerSwitch +
           (setup.hasLevel() ? " /level:" + quotedFor(shell, setup.level + setup.levelFile) : "") +
           algorithmSwitch(*setup.algorithm) + (setup.takesSize() ? " /size:" + toText(size) : "") +
           (setup.wraps ? " /wrap" : "") + " /seed:" + std::to_string(game->seed) + '\n';
}

int threadsFor(bool isAlone) {
    return isAlone ? 1 : static_cast<int>(std::thread::hardware_concurrency());
}

Seed seedOfGame(int game, const GameSetup& setup) {
    return setup.seed.value_or(1) + static_cast<Seed>(game);
}

template <typename AnyBench>
BenchResults runWithProgress(const AnyBench& bench, Loop& loop) {
    ProgressBar bar(loop, "Playing");
    // At once, for a bot that is silent in every game takes minutes.
    const auto showForfeit = [&](Seed seed, const Forfeit& forfeit) {
        bar.wipe();
        std::string start = "seed " + std::to_string(seed) + ": ";
        for (const std::string& line : forfeit.message) {
            loop.warn(std::exchange(start, "") + line);
        }
    };
    return runBench(bench, bar.reporter(), showForfeit);
}

BenchResults playBench(Bench::Entrant enter, const Options& options, const GameSetup& setup,
                       bool isAlone, Loop& loop) {
    const auto deal = [&](int game) {
        const Seed seed = seedOfGame(game, setup);
        return SoloGame(makeBoard(setup.layoutFor(seed)), seed, game == 0 && options.record);
    };
    const Bench bench{.enter = std::move(enter),
                      .deal = deal,
                      .games = options.games,
                      .threads = threadsFor(isAlone)};
    return runWithProgress(bench, loop);
}

void finishBench(const BenchResults& results, const std::string& report, Recorder& recorder,
                 Loop& loop) {
    // Neither the recording nor the results may be lost to the other's failure.
    std::exception_ptr unsaved;
    try {
        if (results.firstGame) {
            recorder.keep(*results.firstGame);
        } else if (results.firstMatch) {
            recorder.keep(*results.firstMatch);
        }
        recorder.save();
    } catch (const Failure&) {
        unsaved = std::current_exception();
    }
    loop.print(report);
    if (unsaved) {
        std::rethrow_exception(unsaved);
    }
    loop.warn(recorder.warning());
    loop.holdWindowAtExit();
}

}  // namespace

void benchPilot(const Options& options, Loop& loop) {
    Host& host = loop.host();
    const GameSetup setup = withLevelRead(options.setup);
    Recorder recorder = recorderFor(options, host);
    const PilotKind& pilot = pilotFor(options, setup);

    // The bot goes first, so that a wrong command fails at once.
    BenchResults botResults;
    if (const std::optional<BotCommand>& bot = options.bot) {
        const auto enter = [&](const Board&) { return std::make_unique<BotPlayer>(host, *bot); };
        botResults = playBench(enter, options, setup, !bot->isTimed, loop);
    }
    const double start = host.cpuSeconds();
    const BenchResults results = playBench(entrantFor(pilot), options, setup, false, loop);
    const BenchReport report{pilot.name, setup.layoutFor(0).size, results,
                             host.cpuSeconds() - start, pilot.needsTour};

    if (options.bot) {
        const BotReport both{options.bot->text, botResults, report};
        const std::string watch = howToWatch("/bot:" + quotedFor(host.shell(), options.bot->text),
                                             botResults, report.size, setup, host.shell());
        finishBench(botResults, options.json ? toJson(both) : toText(both) + watch, recorder, loop);
    } else {
        const std::string caveat = options.pilotIsNamed || pilot.needsTour
                                       ? ""
                                       : "No guarantee: no tour of this level was found.\n";
        const std::string watch = howToWatch("/auto:" + std::string(pilot.name), results,
                                             report.size, setup, host.shell());
        finishBench(results, options.json ? toJson(report) : toText(report) + caveat + watch,
                    recorder, loop);
    }
}

void benchDuel(const Options& options, Loop& loop) {
    Host& host = loop.host();
    const Both<Steerer> steerers = steerersFor(options);
    const Both<std::string> names = namesOf(steerers);
    const GameSetup setup = withLevelRead(options.setup);
    Recorder recorder = recorderFor(options, host);
    const auto enter = [&](const Match& match, Side side) -> std::unique_ptr<Duellist> {
        if (const BotCommand* const bot = steerers[side].bot) {
            return std::make_unique<BotDuellist>(host, *bot);
        }
        return steerers[side].computer->enter(match, side);
    };
    const auto deal = [&](int game) {
        const Seed seed = seedOfGame(game, setup);
        Match match(makeBoard(setup.duelLayoutFor(seed)), seed);
        if (game == 0 && options.record) {
            match.record(names);
        }
        return match;
    };
    const BenchResults results = runWithProgress(
        DuelBench{enter, deal, options.games, threadsFor(options.bot && !options.bot->isTimed)},
        loop);

    const std::string command = options.bot ? options.bot->text : "";
    const DuelReport report{names, command, setup.duelLayoutFor(0).size, results};
    const std::string players = options.bot
                                    ? names[kSecond] + " /bot:" + quotedFor(host.shell(), command)
                                    : names[kFirst] + "," + names[kSecond];
    const std::string watch =
        howToWatch("/duel:" + players, results, report.size, setup, host.shell());
    finishBench(results, options.json ? toJson(report) : toText(report) + watch, recorder, loop);
}

}  // namespace snake
