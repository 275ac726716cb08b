#include "play/bench.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <gsl/util>
#include <mutex>
#include <utility>

#include "base/failure.h"
#include "play/referee.h"

namespace snake {
namespace {

using Result = BenchResults::Result;

// How often the threads look whether they should stop.
constexpr std::chrono::milliseconds kLookInterval{50};

Result resultOf(const LiveGame& game, const Fault* fault) {
    if (game.roundWinner() == kFirst &&
        (fault == nullptr || fault->message.empty() || game.kind() == GameKind::duel)) {
        return Result::won;
    }
    if (fault != nullptr && fault->cause == Fault::kStalled) {
        return Result::stalled;
    }
    return game.kind() == GameKind::duel && !game.roundWinner() ? Result::drawn : Result::lost;
}

class BenchRun {
public:
    explicit BenchRun(const Bench& bench)
        : bench_(bench), firstSeed_(bench.setup.seed.value_or(1)) {}

    BenchResults run(const Progress& showProgress, const FaultListener& showFault) && {
        std::vector<std::future<void>> threads;
        const auto stopThreads = gsl::finally([&] { isStopped_ = true; });
        for (int count = std::clamp(bench_.threads, 1, bench_.games); count > 0; --count) {
            threads.push_back(std::async(std::launch::async, [this] { playShare(); }));
        }
        for (std::future<void>& thread : threads) {
            while (thread.wait_for(kLookInterval) != std::future_status::ready) {
                showNews(showFault);
                reportProgress(showProgress);
            }
            showNews(showFault);
            thread.get();
        }
        std::ranges::sort(results_.games, {},
                          [&](const auto& game) { return game.seed - firstSeed_; });
        return std::move(results_);
    }

private:
    void showNews(const FaultListener& showFault) {
        std::unique_lock lock(mutex_);
        const std::vector news(firstFaults_.begin() + faultsShown_, firstFaults_.end());
        faultsShown_ = std::ssize(firstFaults_);
        lock.unlock();
        for (const auto& [seed, fault] : news) {
            showFault(seed, fault);
        }
    }

    void reportProgress(const Progress& showProgress) {
        try {
            showProgress(static_cast<double>(partsDone_) /
                         static_cast<double>(bench_.games * std::ssize(results_.parts)));
        } catch (const Stopped&) {
            isStopped_ = true;
        }
    }

    void playShare() {
        // If this thread throws, the others start no more games.
        const auto takeAllGames = gsl::finally([&] { nextGame_ = bench_.games; });
        try {
            for (int index = nextGame_++; index < bench_.games; index = nextGame_++) {
                play(firstSeed_ + static_cast<Seed>(index));
            }
        } catch (const Stopped&) {
            return;
        }
    }

    void throwIfStopped() const {
        if (isStopped_) {
            throw Stopped();
        }
    }

    void play(Seed seed) {
        const std::shared_ptr<LiveGame> game = bench_.setup.newGame(seed);
        if (seed == firstSeed_ && bench_.recordsFirstGame) {
            game->record(namesOf(bench_.players));
        }
        Referee referee(*game, bench_.players, [this](double /*share*/) { throwIfStopped(); });
        const Snake& snake = game->snake(kFirst);
        BenchResults::Parts parts{};
        std::size_t part = 0;
        while (!game->isRoundOver()) {
            const int length = snake.length();
            const std::int64_t moves = game->moves();
            const std::size_t reached =
                std::min(snake.body().size() * parts.size() / game->board().playableCells().size(),
                         parts.size() - 1);
            partsDone_ += static_cast<std::int64_t>(reached - std::exchange(part, reached));
            while (snake.length() == length && !game->isRoundOver()) {
                throwIfStopped();
                referee.playMove(kLookInterval);
            }
            if (snake.length() > length) {
                ++parts.at(part).meals;
                parts.at(part).moves += game->moves() - moves;
            }
        }
        partsDone_ += static_cast<std::int64_t>(parts.size() - part);
        enter(seed, game, referee.fault(), parts);
    }

    void enter(Seed seed, const std::shared_ptr<LiveGame>& game, const Fault* fault,
               const BenchResults::Parts& parts) {
        const std::scoped_lock lock(mutex_);
        results_.games.push_back(
            {seed, resultOf(*game, fault), game->moves(), game->snake(kFirst).length()});
        if (fault != nullptr && !fault->message.empty()) {
            results_.games.back().fault = fault->cause;
            if (std::ranges::none_of(firstFaults_, [&](const auto& first) {
                    return first.second.cause == fault->cause;
                })) {
                firstFaults_.emplace_back(seed, *fault);
            }
        }
        for (std::size_t part = 0; part < parts.size(); ++part) {
            results_.parts.at(part).meals += parts.at(part).meals;
            results_.parts.at(part).moves += parts.at(part).moves;
        }
        if (seed == firstSeed_) {
            results_.firstGame = game;
        }
    }

    const Bench& bench_;
    Seed firstSeed_;
    std::atomic<int> nextGame_ = 0;
    std::atomic<std::int64_t> partsDone_ = 0;
    std::atomic<bool> isStopped_ = false;
    std::mutex mutex_;  // for all that follows
    BenchResults results_;
    std::vector<std::pair<Seed, Fault>> firstFaults_;  // of each cause
    std::ptrdiff_t faultsShown_ = 0;
};

}  // namespace

BenchResults runBench(const Bench& bench, const Progress& showProgress,
                      const FaultListener& showFault) {
    return BenchRun(bench).run(showProgress, showFault);
}

}  // namespace snake
