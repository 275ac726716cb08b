// What is printed after a bench or a tournament. Each report must have at least one game.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "bench/bench.h"
#include "bots/bot_folder.h"

namespace snake {

// The results of a pilot, a bot, or the first snake of several.
struct BenchReport {
    std::vector<std::string> names;
    std::string command{};        // empty unless the first player is a bot
    std::string secondCommand{};  // and unless the second is
    Size size;
    BenchResults results;
    double cpuSeconds = 0;  // for all the games
    bool isGuaranteed = false;
    std::shared_ptr<const BenchReport> baseline{};  // a pilot that played the same seeds

    bool hasRival() const { return names.size() > 1; }
    bool isArena() const { return names.size() > 2; }
};

std::string toText(const BenchReport& report);
std::string toJson(const BenchReport& report);

struct TournamentReport {
    std::vector<std::string> names;
    std::vector<std::string> commands;  // of the first players, which are the bots
    Size size;
    BenchResults results;
    std::vector<SkippedFile> skipped{};
    std::function<std::string(const Pairing&)> watchCommand{};
};

// The ranking stands where it will be in view: last when it is printed, and first on a page.
enum class RankingPlace : std::uint8_t { last, first };

std::string toText(const TournamentReport& report, RankingPlace place = RankingPlace::last);
// False if every game was forfeited by both before a move.
bool hasAnyonePlayed(const TournamentReport& report);
std::string toJson(const TournamentReport& report);

// The command that shows one game of a bench or a tournament. A pairing counts the request's bots
// first, and then its opponents. In a duel, the game is the first round.
std::string watchCommand(const Pairing& pairing, const Bench& bench, const Request& request,
                         const App& app);

}  // namespace snake
