#pragma once

#include <string>
#include <string_view>

#include "autopilot/bench.h"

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

}  // namespace snake
