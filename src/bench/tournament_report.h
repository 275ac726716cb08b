#pragma once

#include <string>
#include <vector>

#include "bench/bench.h"

namespace snake {

// There must be at least one game.
struct TournamentReport {
    std::vector<std::string> names;
    std::vector<std::string> commands;  // of the first players, which are the bots
    Size size;
    BenchResults results;
};

std::string toText(const TournamentReport& report);
// False if every game was forfeited by both before a move.
bool hasAnyonePlayed(const TournamentReport& report);
std::string toJson(const TournamentReport& report);

}  // namespace snake
