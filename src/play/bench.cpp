#include "play/bench.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <gsl/util>
#include <mutex>
#include <utility>

namespace snake {
namespace {

// Takes the first forfeit for each cause from the threads that play to the one that shows them.
class ForfeitNews {
public:
    void add(Seed seed, const Forfeit& forfeit) {
        const std::scoped_lock lock(mutex_);
        if (std::ranges::count(causes_, forfeit.cause) == 0) {
            causes_.push_back(forfeit.cause);
            news_.emplace_back(seed, forfeit);
        }
    }

    std::vector<std::pair<Seed, Forfeit>> take() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(news_, {});
    }

private:
    std::mutex mutex_;
    std::vector<std::string_view> causes_;
    std::vector<std::pair<Seed, Forfeit>> news_;
};

// What the threads share. Each writes only the entries of the games that it took.
struct SharedWork {
    std::atomic<int> nextGame = 0;
    std::atomic<std::int64_t> partsDone = 0;
    ForfeitNews forfeits;
    BenchResults results;

    void noteForfeit(BenchResults::Entry& entry, const std::optional<Forfeit>& forfeit) {
        if (forfeit) {
            entry.forfeit = forfeit->cause;
            forfeits.add(entry.seed, *forfeit);
        }
    }
};

void playGame(const Bench& bench, int index, SharedWork& work, BenchResults::Parts& parts) {
    SoloGame solo = bench.deal(index);
    const Game& game = solo.game();
    const std::unique_ptr<Contestant> player = bench.enter(game.board());
    std::size_t reported = 0;
    while (!solo.isOver()) {
        const int length = game.length();
        const std::int64_t moves = game.moves();
        const std::size_t part =
            game.body().size() * parts.size() / game.board().playableCells().size();
        work.partsDone += static_cast<std::int64_t>(part - std::exchange(reported, part));
        while (!solo.isOver() && game.length() == length) {
            solo.askAndStep(*player);
        }
        if (game.length() > length) {
            ++parts.at(part).meals;
            parts.at(part).moves += game.moves() - moves;
        }
    }
    work.partsDone += static_cast<std::int64_t>(parts.size() - reported);
    BenchResults::Entry& entry = work.results.games.at(static_cast<std::size_t>(index));
    entry = {solo.seed(), player->resultOf(solo), game.moves(), game.length()};
    work.noteForfeit(entry, player->forfeit());
    if (index == 0) {
        work.results.firstGame = solo;
    }
}

void playFirstRound(const DuelBench& bench, int index, SharedWork& work,
                    BenchResults::Parts& parts) {
    using Result = Contestant::Result;
    Match match = bench.deal(index);
    const std::unique_ptr<Duellist> first = bench.enter(match, kFirst);
    match.playRound(*first, *bench.enter(match, kSecond));
    work.partsDone += std::ssize(parts);

    const Duel& duel = match.duel();
    const Result decided = duel.winner() == kFirst ? Result::won : Result::lost;
    BenchResults::Entry& entry = work.results.games.at(static_cast<std::size_t>(index));
    entry = {match.seed(), duel.winner() ? decided : Result::drawn, duel.moves(),
             duel.snake(kFirst).length()};
    work.noteForfeit(entry, first->forfeit());
    if (index == 0) {
        work.results.firstMatch = match;
    }
}

// Plays one game of a bench, and adds its meals to a thread's own sums.
using PlayOne = std::function<void(int index, SharedWork& work, BenchResults::Parts& parts)>;

BenchResults::Parts playShare(int games, const PlayOne& play, SharedWork& work) {
    // If this thread throws, the others start no more games.
    const auto stopAll = gsl::finally([&] { work.nextGame = games; });
    BenchResults::Parts parts{};
    for (int index = work.nextGame++; index < games; index = work.nextGame++) {
        play(index, work, parts);
    }
    return parts;
}

BenchResults playAll(int games, int mostThreads, const PlayOne& play, const Progress& showProgress,
                     const ForfeitListener& showForfeit) {
    constexpr std::chrono::milliseconds kProgressInterval{200};
    SharedWork work;
    work.results.games.resize(static_cast<std::size_t>(games));
    BenchResults::Parts& total = work.results.parts;

    std::vector<std::future<BenchResults::Parts>> threads(
        static_cast<std::size_t>(std::clamp(mostThreads, 1, games)));
    for (auto& thread : threads) {
        thread = std::async(std::launch::async, [&] { return playShare(games, play, work); });
    }
    for (auto& thread : threads) {
        for (bool isDone = false; !isDone;) {
            isDone = thread.wait_for(kProgressInterval) == std::future_status::ready;
            for (const auto& [seed, forfeit] : work.forfeits.take()) {
                showForfeit(seed, forfeit);
            }
            if (!isDone) {
                showProgress(static_cast<double>(work.partsDone) /
                             static_cast<double>(games * std::ssize(total)));
            }
        }
        const BenchResults::Parts parts = thread.get();
        for (std::size_t part = 0; part < total.size(); ++part) {
            total.at(part).meals += parts.at(part).meals;
            total.at(part).moves += parts.at(part).moves;
        }
    }
    return std::move(work.results);
}

}  // namespace

Bench::Entrant entrantFor(const PilotKind& pilot) {
    return [&pilot](const Board& board) { return std::make_unique<PilotRun>(pilot, board); };
}

BenchResults runBench(const Bench& bench, const Progress& showProgress,
                      const ForfeitListener& showForfeit) {
    return playAll(bench.games, bench.threads, std::bind_front(playGame, std::cref(bench)),
                   showProgress, showForfeit);
}

BenchResults runBench(const DuelBench& bench, const Progress& showProgress,
                      const ForfeitListener& showForfeit) {
    return playAll(bench.games, bench.threads, std::bind_front(playFirstRound, std::cref(bench)),
                   showProgress, showForfeit);
}

}  // namespace snake
