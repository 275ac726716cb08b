#pragma once

#include <string>
#include <string_view>

#include "play/bench.h"

namespace snake {

struct BenchReport {
    std::string_view pilot;
    Size size;
    const BenchResults& results;
    double cpuSeconds;  // for all the games
    bool isGuaranteed = false;
};

std::string toText(const BenchReport& report);
std::string toJson(const BenchReport& report);

// A bot beside a pilot that played the same seeds.
struct BotReport {
    std::string_view command;
    const BenchResults& results;
    BenchReport baseline;
};

std::string toText(const BotReport& report);
std::string toJson(const BotReport& report);

// The first snake's results.
struct DuelReport {
    Both<std::string> players;
    std::string_view command;  // empty unless the first is a bot
    Size size;
    const BenchResults& results;
};

std::string toText(const DuelReport& report);
std::string toJson(const DuelReport& report);

}  // namespace snake
