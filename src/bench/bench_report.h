#pragma once

#include <memory>
#include <string>
#include <vector>

#include "bench/bench.h"

namespace snake {

// The results of a pilot, a bot, or the first snake of several. There must be at least one game.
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

}  // namespace snake
