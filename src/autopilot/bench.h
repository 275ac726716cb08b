#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "autopilot/pilot_run.h"

namespace snake {

struct Bench {
    const PilotKind& pilot;
    std::function<Round(int game)> deal;  // called from any thread
    int games = 1;
    int threads = 1;
};

struct BenchResults {
    struct Entry {
        Seed seed = 0;
        PilotRun::Result result = PilotRun::Result::won;
        std::int64_t moves = 0;
        int length = 0;
    };

    // The meals eaten while the snake covered one twentieth of the board more.
    struct Stage {
        std::int64_t meals = 0;
        std::int64_t moves = 0;
    };
    using Stages = std::array<Stage, 20>;

    std::vector<Entry> games;  // in the order dealt, whatever the number of threads
    Stages stages{};
    std::optional<Round> firstRound;
};

// Calls `showProgress` now and then on the caller's thread, with the share done, from 0 to 1.
BenchResults runBench(const Bench& bench, const std::function<void(double)>& showProgress);

}  // namespace snake
