#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "play/game_setup.h"
#include "play/steerer.h"

namespace snake {

// Games that are played unseen, on seeds that count up from the set-up's. Of each, only the first
// round is played, and the result is the first snake's.
struct Bench {
    GameSetup setup;
    std::vector<Player> players;
    int games = 1;
    int threads = 1;
    bool recordsFirstGame = false;
};

struct BenchResults {
    // Only one snake stalls, and only a duel is drawn.
    enum class Result : std::uint8_t { won, lost, stalled, drawn };

    struct Entry {
        Seed seed = 0;
        Result result = Result::won;
        std::int64_t moves = 0;
        int length = 0;
        std::string_view fault{};  // its cause, if a bot broke the protocol
    };

    // The meals eaten while the snake covered one twentieth of the board more.
    struct Part {
        std::int64_t meals = 0;
        std::int64_t moves = 0;
    };
    using Parts = std::array<Part, 20>;

    std::vector<Entry> games;  // in the order of their seeds, whatever the number of threads
    Parts parts{};
    std::shared_ptr<const LiveGame> firstGame;
};

using FaultListener = std::function<void(Seed, const Fault&)>;

// Calls `showProgress` often, and `showFault` soon after the first fault of each cause, both on the
// caller's thread. If `showProgress` throws Stopped, the results are of the games that had ended.
BenchResults runBench(const Bench& bench, const Progress& showProgress,
                      const FaultListener& showFault);

}  // namespace snake
