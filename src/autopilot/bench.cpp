#include "autopilot/bench.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <utility>

namespace snake {
namespace {

// What the threads share. Each writes only the entries of the games that it took.
struct SharedWork {
    std::atomic<int> nextGame = 0;
    std::atomic<std::int64_t> stagesDone = 0;
    BenchResults results;
};

void playOne(const Bench& bench, int index, SharedWork& work, BenchResults::Stages& stages) {
    Round round = bench.deal(index);
    const Game& game = round.game();
    PilotRun run(bench.pilot, game.board());
    std::size_t reported = 0;
    while (!round.isOver()) {
        const int length = game.length();
        const std::int64_t moves = game.moves();
        const std::size_t stage =
            game.body().size() * stages.size() / game.board().playableCells().size();
        work.stagesDone += static_cast<std::int64_t>(stage - std::exchange(reported, stage));
        while (!round.isOver() && game.length() == length) {
            round.askAndStep(run);
        }
        if (game.length() > length) {
            ++stages.at(stage).meals;
            stages.at(stage).moves += game.moves() - moves;
        }
    }
    work.stagesDone += static_cast<std::int64_t>(stages.size() - reported);
    work.results.games.at(static_cast<std::size_t>(index)) = {round.seed(), run.resultOf(round),
                                                              game.moves(), game.length()};
    if (index == 0) {
        work.results.firstRound = round;
    }
}

BenchResults::Stages playShare(const Bench& bench, SharedWork& work) {
    BenchResults::Stages stages{};
    for (int index = work.nextGame++; index < bench.games; index = work.nextGame++) {
        playOne(bench, index, work, stages);
    }
    return stages;
}

}  // namespace

BenchResults runBench(const Bench& bench, const std::function<void(double)>& showProgress) {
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
        while (thread.wait_for(kProgressInterval) != std::future_status::ready) {
            showProgress(static_cast<double>(work.stagesDone) /
                         static_cast<double>(bench.games * std::ssize(total)));
        }
        const BenchResults::Stages stages = thread.get();
        for (std::size_t stage = 0; stage < total.size(); ++stage) {
            total.at(stage).meals += stages.at(stage).meals;
            total.at(stage).moves += stages.at(stage).moves;
        }
    }
    return std::move(work.results);
}

}  // namespace snake
