#include "bench/bench.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <gsl/util>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <utility>

#include "base/failure.h"
#include "game/referee.h"

namespace snake {
namespace {

using Result = BenchResults::Result;

// How often the threads look whether they should stop.
constexpr std::chrono::milliseconds kLookInterval{50};

Result resultOf(const Game& game, const Fault* fault) {
    const bool isAlone = game.round().snakes().size() == 1;
    if (game.roundWinner() == kFirst &&
        (fault == nullptr || !fault->breaksProtocol() || !isAlone)) {
        return Result::won;
    }
    if (fault != nullptr && fault->cause == Fault::Cause::stalled) {
        return Result::stalled;
    }
    return isAlone || game.roundWinner() || game.snake().isGone() ? Result::lost : Result::drawn;
}

std::string_view causeOf(Result result, const Referee& referee) {
    // After a win, the loser is the last snake to go out.
    const std::span<const Outcome> outcomes = referee.game().round().outcomes();
    const auto lastOut =
        std::ranges::find_if(outcomes, [](const Outcome& each) { return each.loss.has_value(); });
    if (result == Result::won && (outcomes.size() == 1 || lastOut == outcomes.end())) {
        return outcomes.size() > 1 ? "length" : "";
    }
    const Side loser =
        result == Result::won ? static_cast<Side>(lastOut - outcomes.begin()) : kFirst;
    if (const Fault* const fault = referee.fault(loser)) {
        return fault->name();
    }
    // In the order of Loss::Cause.
    constexpr std::array kCrashes{"wall", "own body", "turning back", "rival", "rival", "poison"};
    const std::optional<Loss>& loss = referee.game().snake(loser).loss();
    return loss ? kCrashes.at(static_cast<std::size_t>(loss->cause)) : "length";
}

// One side of a board may be the better, so a seed counts once two players have had both.
void dropOneSidedGames(std::vector<BenchResults::Entry>& games) {
    std::set<std::pair<Seed, Both<std::size_t>>> played;
    for (const BenchResults::Entry& game : games) {
        played.emplace(game.seed, game.players);
    }
    std::erase_if(games, [&](const BenchResults::Entry& game) {
        return !played.contains({game.seed, {game.players[kSecond], game.players[kFirst]}});
    });
}

class FixedSteerer final : public Steerer {
public:
    explicit FixedSteerer(Answer answer) : answer_(std::move(answer)) {}

    Answer ask(Duration /*longestWait*/) override { return answer_; }

private:
    Answer answer_;
};

Player losingIfItCannotStart(Player player) {
    player.newSteerer = [start = player.newSteerer](
                            const Game& game, Side side,
                            const OnProgress& progress) -> std::unique_ptr<Steerer> {
        try {
            return start(game, side, progress);
        } catch (const Failure& failure) {
            return std::make_unique<FixedSteerer>(Fault{Fault::Cause::absent, {failure.what()}});
        }
    };
    return player;
}

// For a game that a withdrawal has decided. It starts no program.
Player walkoverPlayer(const Player& player, bool forfeits) {
    return {.name = player.name,
            .newSteerer = [=](const Game& game, Side side, const OnProgress& /*progress*/) {
                return std::make_unique<FixedSteerer>(
                    forfeits ? Answer(Fault{Fault::Cause::withdrawn}) : game.snake(side).heading());
            }};
}

// Games end in any order, but are entered in that of their pairings. So a withdrawal falls on the
// same game for any number of threads.
class BenchRun {
public:
    explicit BenchRun(const Bench& bench) : bench_(bench), faultCounts_(bench.players.size()) {}

    BenchResults run(const OnProgress& showProgress, const FaultListener& showFault) && {
        std::vector<std::future<void>> threads;
        const auto stopThreads = gsl::finally([&] { isStopped_ = true; });
        for (auto count = std::clamp<std::int64_t>(bench_.threads, 1, bench_.games()); count > 0;
             --count) {
            threads.push_back(std::async(std::launch::async, [this] { playShare(); }));
        }
        for (std::future<void>& thread : threads) {
            while (thread.wait_for(kLookInterval) != std::future_status::ready) {
                showNewFaults(showFault);
                reportProgress(showProgress);
            }
            showNewFaults(showFault);
            thread.get();
        }
        // A stop leaves gaps.
        for (auto& [index, played] : waiting_) {
            enter(index, std::move(played));
        }
        showNewFaults(showFault);
        if (bench_.isTournament) {
            dropOneSidedGames(results_.games);
        }
        return std::move(results_);
    }

private:
    struct Played {
        BenchResults::Entry entry;
        BenchResults::Parts parts{};
        std::array<std::optional<Fault>, kMostSnakes> faults{};  // of bots that broke the protocol
        std::array<std::int64_t, kMostSnakes> movesBeforeFault{};
        std::shared_ptr<const Game> recorded{};  // or null
        AnswerTime answerTime{};                 // of the first snake
    };

    struct FaultCount {
        std::int64_t games = 0;
        std::int64_t fatalFaults = 0;
        std::set<Fault::Cause> causesTold;
        std::atomic<bool> isWithdrawn = false;
    };

    void showNewFaults(const FaultListener& showFault) {
        std::unique_lock lock(mutex_);
        const std::vector faults = std::exchange(newFaults_, {});
        lock.unlock();
        for (const auto& [seed, fault] : faults) {
            showFault(seed, fault);
        }
    }

    void reportProgress(const OnProgress& showProgress) {
        try {
            showProgress(static_cast<double>(partsDone_) /
                         static_cast<double>(bench_.games() * std::ssize(results_.parts)));
        } catch (const Stopped&) {
            isStopped_ = true;
        }
    }

    void playShare() {
        // If this thread throws, the others start no more games.
        const auto takeAllGames = gsl::finally([&] { nextGame_ = bench_.games(); });
        for (std::int64_t index = nextGame_++; index < bench_.games() && !isStopped_;
             index = nextGame_++) {
            std::optional<Played> played = playUnlessCalledOff(index);
            const std::scoped_lock lock(mutex_);
            waiting_.emplace(index, std::move(played));
            while (auto next = waiting_.extract(nextToEnter_)) {
                enter(nextToEnter_++, std::move(next.mapped()));
            }
        }
    }

    bool hasWithdrawn(const Pairing& pairing) const {
        const auto isOut = [](const FaultCount& count) { return count.isWithdrawn.load(); };
        return bench_.isTournament ? isOut(faultCounts_[pairing.players[kFirst]]) ||
                                         isOut(faultCounts_[pairing.players[kSecond]])
                                   : std::ranges::any_of(faultCounts_, isOut);
    }

    std::optional<Played> playUnlessCalledOff(std::int64_t index) {
        const Pairing pairing = bench_.pairing(index);
        std::vector<Player> players = bench_.isTournament ? std::vector<Player>() : bench_.players;
        if (bench_.isTournament) {
            for (const std::size_t at : pairing.players) {
                players.push_back(losingIfItCannotStart(bench_.players[at]));
            }
        }
        std::int64_t partsShown = 0;
        const auto showParts = [&](std::int64_t parts) {
            if (parts != partsShown) {
                partsDone_ += parts - std::exchange(partsShown, parts);
            }
        };
        const auto showAll = gsl::finally([&] { showParts(std::ssize(results_.parts)); });
        try {
            return play(index, players, [&](std::size_t part) {
                if (isStopped_ || hasWithdrawn(pairing)) {
                    throw Stopped();
                }
                showParts(static_cast<std::int64_t>(part));
            });
        } catch (const Stopped&) {
            return std::nullopt;
        }
    }

    // `look` is called often, with the part of the game that has been reached.
    template <typename Look>
    Played play(std::int64_t index, const std::vector<Player>& players, Look look) const {
        look(0);
        const Pairing pairing = bench_.pairing(index);
        const auto game =
            std::make_shared<Game>(bench_.setup.newGame(pairing.seed, namesOf(players)));
        Played played;
        if (index < bench_.gamesRecorded) {
            game->record();
            played.recorded = game;
        }
        Referee referee(*game, players, [&](double /*share*/) { look(0); });
        const Snake& snake = game->snake(kFirst);
        BenchResults::Parts& parts = played.parts;
        while (!game->isRoundOver()) {
            const int length = snake.length();
            const std::int64_t moves = game->moves();
            const std::size_t part =
                std::min(snake.body().size() * parts.size() / game->board().playableCells().size(),
                         parts.size() - 1);
            while (snake.length() == length && !game->isRoundOver()) {
                look(part);
                referee.playMove(kLookInterval);
            }
            if (snake.length() > length) {
                parts.at(part) += {1, game->moves() - moves};
            }
        }
        referee.dismiss({});  // so that two bots end at the same time
        for (Side side = kFirst; side < players.size(); ++side) {
            if (const Fault* const fault = referee.fault(side);
                fault != nullptr && fault->breaksProtocol()) {
                played.faults[side] = *fault;
                played.movesBeforeFault[side] = referee.movesBeforeFault(side);
            }
        }
        const Result result = resultOf(*game, referee.fault());
        const std::optional<Fault>& firstFault = played.faults[kFirst];
        const Fault* const lastFault = referee.fault(players.size() - 1);
        played.entry = {.seed = pairing.seed,
                        .result = result,
                        .moves = game->moves(),
                        .length = snake.length(),
                        .fault = firstFault ? firstFault->name() : "",
                        .cause = causeOf(result, referee),
                        .players = pairing.players,
                        .forfeits = {referee.fault(kFirst) != nullptr, lastFault != nullptr},
                        .secondFault = lastFault != nullptr ? lastFault->name() : "",
                        .winner = game->roundWinner()};
        played.answerTime = referee.steerer(kFirst)->answerTime();
        return played;
    }

    Played walkover(std::int64_t index) const {
        std::vector<Player> players;
        for (const std::size_t at : bench_.pairing(index).players) {
            // A bot that has failed in every game so far is given no win.
            const FaultCount& count = faultCounts_[at];
            const bool isBroken = count.games > 0 && count.fatalFaults == count.games;
            players.push_back(walkoverPlayer(bench_.players[at], count.isWithdrawn || isBroken));
        }
        return play(index, players, [](std::size_t /*part*/) {});
    }

    void enter(std::int64_t index, std::optional<Played> played) {
        const Pairing pairing = bench_.pairing(index);
        const bool isWalkover = hasWithdrawn(pairing);
        if (isWalkover) {
            played = bench_.isTournament ? std::optional(walkover(index)) : std::nullopt;
        }
        if (!played) {
            return;
        }
        results_.games.push_back(played->entry);
        AnswerTime& time = results_.answerTimes[pairing.players[kFirst]];
        time.total += played->answerTime.total;
        time.answers += played->answerTime.answers;
        for (std::size_t part = 0; part < results_.parts.size(); ++part) {
            results_.parts.at(part) += played->parts.at(part);
        }
        for (Side side = kFirst; !isWalkover && side < bench_.setup.rules->traits().snakes;
             ++side) {
            countFault(*played, side);
        }
        if (played->recorded) {
            bench_.keep(pairing, *played->recorded);
        }
    }

    void countFault(const Played& played, Side side) {
        const std::size_t player = bench_.isTournament ? played.entry.players[side] : side;
        const std::optional<Fault>& fault = played.faults[side];
        FaultCount& count = faultCounts_[player];
        ++count.games;
        if (!fault) {
            return;
        }
        results_.firstFaults.emplace(player, *fault);
        if (count.causesTold.insert(fault->cause).second) {
            newFaults_.emplace_back(played.entry.seed, *fault);
        }
        // A bot that plays for a while and then exits wastes no time, and its results tell much.
        if (fault->cause != Fault::Cause::silent && played.movesBeforeFault[side] > 1) {
            return;
        }
        ++count.fatalFaults;
        if (count.fatalFaults >= Bench::kFaultsToWithdraw && 2 * count.fatalFaults > count.games) {
            count.isWithdrawn = true;
            results_.withdrawn.push_back(player);
            if (!bench_.isTournament) {
                isStopped_ = true;
            }
        }
    }

    const Bench& bench_;
    std::atomic<std::int64_t> nextGame_ = 0;
    std::atomic<std::int64_t> partsDone_ = 0;
    std::atomic<bool> isStopped_ = false;
    std::mutex mutex_;                     // for all that follows
    std::vector<FaultCount> faultCounts_;  // of each player
    // Games that have ended or were called off, while an earlier one goes on.
    std::map<std::int64_t, std::optional<Played>> waiting_;
    std::int64_t nextToEnter_ = 0;
    BenchResults results_;
    std::vector<std::pair<Seed, Fault>> newFaults_;
};

}  // namespace

std::int64_t Bench::gamesPerSeed() const {
    return isTournament ? std::ssize(players) * (std::ssize(players) - 1) : 1;
}

Pairing Bench::pairing(std::int64_t game) const {
    const auto turn = static_cast<std::size_t>(game % gamesPerSeed());
    const std::size_t first = turn % players.size();
    const std::size_t distance = 1 + turn / players.size();
    return {.seed = setup.seed.value_or(1) + static_cast<Seed>(game / gamesPerSeed()),
            .players = {first, (first + distance) % players.size()}};
}

BenchResults runBench(const Bench& bench, const OnProgress& showProgress,
                      const FaultListener& showFault) {
    return BenchRun(bench).run(showProgress, showFault);
}

}  // namespace snake
