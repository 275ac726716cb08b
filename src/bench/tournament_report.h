#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "bench/bench.h"
#include "bots/bot_folder.h"

namespace snake {

// There must be at least one game.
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

}  // namespace snake
