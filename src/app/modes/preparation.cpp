#include "app/modes/preparation.h"

#include <chrono>
#include <cstddef>
#include <functional>
#include <utility>

#include "base/names.h"
#include "bots/bot.h"
#include "bots/bot_names.h"
#include "levels/built_in_levels.h"
#include "levels/level.h"
#include "levels/random_level.h"
#include "play/steerers.h"
#include "ui/progress_bar.h"

namespace snake {
namespace {

Layout validLevel(std::string_view bytes) {
    LevelReading level = readLevel(bytes);
    refuseFirstOf(level.mistakes, " /check lists the other mistakes.");
    return std::move(level.layout);
}

// The bots and then the opponents, under names that differ.
std::vector<Player> namedPlayers(const Options& options, Host& host) {
    std::vector<std::string> opponents;
    opponents.reserve(options.opponents.size());
    for (const OpponentKind* const kind : options.opponents) {
        opponents.push_back(opponentPlayer(*kind).name);
    }
    const std::vector<std::string> names = distinctNames(options.bots, opponents);
    std::vector<Player> players;
    players.reserve(names.size());
    for (const BotCommand& bot : options.bots) {
        players.push_back(botPlayer(host, bot, names[players.size()]));
    }
    for (const OpponentKind* const kind : options.opponents) {
        Player& player = players.emplace_back(opponentPlayer(*kind));
        player.name = names[players.size() - 1];
    }
    return players;
}

// The computer has the second snake, or both. Bots have the last that are left, and people the
// rest.
std::vector<Player> duelPlayers(const Options& options, Host& host) {
    if (options.bots.size() > 1) {
        if (options.bots.size() + options.opponents.size() > 2) {
            throw UsageError("a duel has two snakes. For more players, use /tournament.");
        }
        return namedPlayers(options, host);
    }
    std::vector<Player> players;
    if (!options.bots.empty()) {
        players.push_back(botPlayer(host, options.bots.front()));
    }
    for (const OpponentKind* const kind : options.setup.opponents) {
        if (kind != nullptr) {
            players.push_back(opponentPlayer(*kind));
        }
    }
    if (players.size() > 2) {
        throw UsageError("/duel with two opponents leaves no snake for /bot.");
    }
    if (players.size() < 2 && options.mode == Mode::bench) {
        throw UsageError(
            "nobody can steer under /bench. Give /duel:WHO with /bot, or two opponents, such as "
            "/duel:hard,normal.");
    }
    players.insert(players.begin(), 2 - players.size(),
                   personPlayer(players.empty() ? "person" : "you"));
    return players;
}

}  // namespace

Seed chooseSeed(std::optional<Seed> asked) {
    // Seeded once: games that start within one tick of the clock must still differ.
    static Random fresh(
        static_cast<Seed>(std::chrono::system_clock::now().time_since_epoch().count()));
    return asked ? *asked : static_cast<Seed>(fresh.below(1'000'000'000));
}

GameSetup withLevelFound(GameSetup setup, const DataFolder& folder) {
    // Players may have had a level of this name before it was built in.
    if (setup.level == kRandomLevel && isFile(folder.findLevel(setup.level))) {
        setup.levelFile = std::exchange(setup.level, "");
        setup.check();
    }
    setup.levelFile = folder.findLevel(setup.levelFile);
    return setup;
}

std::string readLevelFile(const std::string& name) {
    if (name.find_first_of("./\\") == std::string::npos && !isThere(name)) {
        const std::string meant = isThere(name + ".txt")
                                      ? printable(name) + ".txt"
                                      : std::string(nearWord(plainForm(name), levelNames()));
        throw Failure(concat("there is no level or file ", inQuotes(name), '.',
                             meant.empty() ? "" : concat(" Did you mean /level:", meant, '?')));
    }
    return readFile(name, kLargestLevelFile);
}

GameSetup withLevelRead(GameSetup setup) {
    if (const std::string& name = setup.levelFile; !name.empty()) {
        setup.drawing = parseNamed(name, readLevelFile(name), validLevel);
    }
    return setup;
}

std::vector<Player> playersFor(const Options& options, Loop& loop) {
    if (options.mode == Mode::tournament) {
        if (options.bots.size() + options.opponents.size() < 2) {
            throw UsageError(
                "/tournament needs two players or more. Give a /bot for each bot, and the "
                "computer's opponents as in /duel:easy,hard.");
        }
        return namedPlayers(options, loop.host());
    }
    if (options.setup.kind == GameKind::duel) {
        return duelPlayers(options, loop.host());
    }
    if (!options.bots.empty()) {
        return {botPlayer(loop.host(), options.bots.front())};
    }
    if (options.mode == Mode::pilot || options.mode == Mode::bench) {
        ProgressBar bar(loop, "Seeking a tour");
        return {pilotPlayer(options.pilot, options.setup, bar.reporter())};
    }
    return {personPlayer("you")};
}

Recorder recorderFor(const Options& options, const Host& host) {
    if (options.record) {
        const std::string& file = *options.record;
        if (isSameFile(pathOf(file), pathOf(options.setup.levelFile))) {
            throw UsageError(concat("/record would overwrite the level ", inQuotes(file), '.'));
        }
        DataFolder(host).requireFitToWrite(file, "a recording", startsLikeRecording);
    }
    return Recorder(options.record.value_or(""));
}

void workTowardsFile(const Options& options, const std::function<void()>& work) {
    try {
        work();
    } catch (const Stopped&) {
        if (options.out) {
            throw Failure("stopped before " + inQuotes(*options.out) + " was written.");
        }
        throw;
    }
}

}  // namespace snake
