#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "duel/duel.h"
#include "game/game_setup.h"

namespace snake {

// One game of a bench.
struct Pairing {
    Seed seed = 0;
    Both<std::size_t> players{};  // their places in the bench's list. One snake has the first.
};

// Games that are played unseen, on seeds that count up from the set-up's. Of each, only the first
// round is played.
struct Bench {
    // A bot is withdrawn once it has been silent, or has failed at the start, in this many games
    // and in most of those so far. That ends a bench. In a tournament it loses the rest unplayed.
    static constexpr int kFaultsToWithdraw = 3;

    GameSetup setup;
    std::vector<Player> players;
    // On each seed, each player meets each other from both sides. A bot that cannot start loses.
    bool isTournament = false;
    int seeds = 1;
    int threads = 1;
    // So many games, from the first, are recorded and given to `keep`: one at a time, on any
    // thread.
    std::int64_t gamesRecorded = 0;
    std::function<void(const Pairing&, const Game&)> keep{};

    std::int64_t games() const { return seeds * gamesPerSeed(); }
    std::int64_t gamesPerSeed() const;
    // The order keeps the players' numbers of games close, for the standing after a stop.
    Pairing pairing(std::int64_t game) const;
};

struct BenchResults {
    // That of the first snake. Only one snake stalls, and only a round of several is drawn.
    enum class Result : std::uint8_t { won, lost, stalled, drawn };

    struct Entry {
        Seed seed = 0;
        Result result = Result::won;
        std::int64_t moves = 0;
        int length = 0;
        std::string_view fault{};  // its cause, if the first snake's bot broke the protocol
        // The loser's crash or fault, or "length" if that decided a duel. Empty for a full board.
        std::string_view cause{};
        Both<std::size_t> players{};
        Both<bool> forfeits{};
        std::string_view secondFault{};  // its cause, if the second snake forfeited
        std::optional<Side> winner{};
    };

    // The meals eaten while the snake covered one twentieth of the board more.
    struct Part {
        std::int64_t meals = 0;
        std::int64_t moves = 0;

        void operator+=(Part more) {
            meals += more.meals;
            moves += more.moves;
        }
    };
    using Parts = std::array<Part, 20>;

    std::vector<Entry> games;  // in the order of their pairings, whatever the number of threads
    Parts parts{};
    std::vector<std::size_t> withdrawn{};
    // These two go by a player's place in the bench's list.
    std::map<std::size_t, Fault> firstFaults{};
    // Only from games with the first snake. The referee waits for that one first, so a slow first
    // snake would add to the time of the second.
    std::map<std::size_t, AnswerTime> answerTimes{};
};

using FaultListener = std::function<void(Seed, const Fault&)>;

// Calls `showProgress` often, and `showFault` soon after a player's first fault of each cause, both
// on the caller's thread. If `showProgress` throws Stopped, the results are of the games that had
// ended.
BenchResults runBench(const Bench& bench, const OnProgress& showProgress,
                      const FaultListener& showFault);

Feature benchFeature();

}  // namespace snake
