#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "base/progress.h"
#include "play/match.h"
#include "play/pilot_run.h"

namespace snake {

struct Bench {
    using Entrant = std::function<std::unique_ptr<Contestant>(const Board& board)>;

    // Both are called for each game, from any thread.
    Entrant enter;
    std::function<SoloGame(int game)> deal;
    int games = 1;
    int threads = 1;
};

Bench::Entrant entrantFor(const PilotKind& pilot);

// Each game is the first round of a match, and its result is the first snake's.
struct DuelBench {
    // Both are called for each game, from any thread.
    std::function<std::unique_ptr<Duellist>(const Match& match, Side side)> enter;
    std::function<Match(int game)> deal;
    int games = 1;
    int threads = 1;
};

struct BenchResults {
    struct Entry {
        Seed seed = 0;
        Contestant::Result result = Contestant::Result::won;
        std::int64_t moves = 0;
        int length = 0;
        std::string_view forfeit{};  // its cause, if there was one
    };

    // The meals eaten while the snake covered one twentieth of the board more.
    struct Part {
        std::int64_t meals = 0;
        std::int64_t moves = 0;
    };
    using Parts = std::array<Part, 20>;

    std::vector<Entry> games;  // in the order dealt, whatever the number of threads
    Parts parts{};
    std::optional<SoloGame> firstGame;
    std::optional<Match> firstMatch;
};

using ForfeitListener = std::function<void(Seed, const Forfeit&)>;

// Calls `showProgress` now and then, and `showForfeit` soon after the first forfeit for each cause.
// Both are called on the caller's thread.
BenchResults runBench(const Bench& bench, const Progress& showProgress,
                      const ForfeitListener& showForfeit);
BenchResults runBench(const DuelBench& bench, const Progress& showProgress,
                      const ForfeitListener& showForfeit);

}  // namespace snake
