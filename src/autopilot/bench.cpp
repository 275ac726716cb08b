#include "autopilot/bench.h"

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
    std::atomic<std::int64_t> stagesDone = 0;
    ForfeitNews forfeits;
    BenchResults results;

    void noteForfeit(BenchResults::Entry& entry, const std::optional<Forfeit>& forfeit) {
        if (forfeit) {
            entry.forfeit = forfeit->cause;
            forfeits.add(entry.seed, *forfeit);
        }
    }
};

void playOne(const Bench& bench, int index, SharedWork& work, BenchResults::Stages& stages) {
    Round round = bench.deal(index);
    const Game& game = round.game();
    const std::unique_ptr<Contestant> player = bench.enter(game.board());
    std::size_t reported = 0;
    while (!round.isOver()) {
        const int length = game.length();
        const std::int64_t moves = game.moves();
        const std::size_t stage =
            game.body().size() * stages.size() / game.board().playableCells().size();
        work.stagesDone += static_cast<std::int64_t>(stage - std::exchange(reported, stage));
        while (!round.isOver() && game.length() == length) {
            round.askAndStep(*player);
        }
        if (game.length() > length) {
            ++stages.at(stage).meals;
            stages.at(stage).moves += game.moves() - moves;
        }
    }
    work.stagesDone += static_cast<std::int64_t>(stages.size() - reported);
    BenchResults::Entry& entry = work.results.games.at(static_cast<std::size_t>(index));
    entry = {round.seed(), player->resultOf(round), game.moves(), game.length()};
    work.noteForfeit(entry, player->forfeit());
    if (index == 0) {
        work.results.firstRound = round;
    }
}

void playOne(const DuelBench& bench, int index, SharedWork& work, BenchResults::Stages& stages) {
    using Result = Contestant::Result;
    Match match = bench.deal(index);
    const std::unique_ptr<Duellist> first = bench.enter(match, kFirst);
    match.playRound(*first, *bench.enter(match, kSecond));
    work.stagesDone += std::ssize(stages);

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

template <typename AnyBench>
BenchResults::Stages playShare(const AnyBench& bench, SharedWork& work) {
    // If this thread throws, the others start no more games.
    const auto stopAll = gsl::finally([&] { work.nextGame = bench.games; });
    BenchResults::Stages stages{};
    for (int index = work.nextGame++; index < bench.games; index = work.nextGame++) {
        playOne(bench, index, work, stages);
    }
    return stages;
}

template <typename AnyBench>
BenchResults playAll(const AnyBench& bench, const std::function<void(double)>& showProgress,
                     const std::function<void(Seed, const Forfeit&)>& showForfeit) {
    constexpr std::chrono::milliseconds kProgressInterval{200};
    SharedWork work;
    work.results.games.resize(static_cast<std::size_t>(bench.games));
    BenchResults::Stages& total = work.results.stages;

    std::vector<std::future<BenchResults::Stages>> threads(
        static_cast<std::size_t>(std::clamp(bench.threads, 1, bench.games)));
    for (auto& thread : threads) {
        thread = std::async(std::launch::async, [&] { return playShare(bench, work); });
    }
    for (auto& thread : threads) {
        for (bool isDone = false; !isDone;) {
            isDone = thread.wait_for(kProgressInterval) == std::future_status::ready;
            for (const auto& [seed, forfeit] : work.forfeits.take()) {
                showForfeit(seed, forfeit);
            }
            if (!isDone) {
                showProgress(static_cast<double>(work.stagesDone) /
                             static_cast<double>(bench.games * std::ssize(total)));
            }
        }
        const BenchResults::Stages stages = thread.get();
        for (std::size_t stage = 0; stage < total.size(); ++stage) {
            total.at(stage).meals += stages.at(stage).meals;
            total.at(stage).moves += stages.at(stage).moves;
        }
    }
    return std::move(work.results);
}

}  // namespace

Bench::Entrant entrantFor(const PilotKind& pilot) {
    return [&pilot](const Board& board) { return std::make_unique<PilotRun>(pilot, board); };
}

BenchResults runBench(const Bench& bench, const std::function<void(double)>& showProgress,
                      const std::function<void(Seed, const Forfeit&)>& showForfeit) {
    return playAll(bench, showProgress, showForfeit);
}

BenchResults runBench(const DuelBench& bench, const std::function<void(double)>& showProgress,
                      const std::function<void(Seed, const Forfeit&)>& showForfeit) {
    return playAll(bench, showProgress, showForfeit);
}

}  // namespace snake
