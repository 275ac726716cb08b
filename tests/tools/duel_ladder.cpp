// Plays each of the computer's levels against the one below, and the hard one against a textbook
// bot: snake_ladder [ROUNDS [SIDE [FIRST-SEED]]]. It fails if a level wins too seldom.
// docs/duels.md has its figures.

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <span>
#include <string>
#include <vector>

#include "autopilot/duel/opponent.h"
#include "support/games.h"
#include "support/textbook_opponent.h"

namespace snake {
namespace {

// Notes the CPU time of each move, in milliseconds.
class TimedSteerer final : public Steerer {
public:
    TimedSteerer(std::unique_ptr<Steerer> steerer, std::vector<double>& times)
        : steerer_(std::move(steerer)), times_(times) {}

    Answer ask(Duration longestWait) override {
        const std::clock_t start = std::clock();
        Answer answer = steerer_->ask(longestWait);
        times_.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
        return answer;
    }

private:
    std::unique_ptr<Steerer> steerer_;
    std::vector<double>& times_;
};

struct Rung {
    const OpponentKind* upper;
    const OpponentKind* lower;
    int leastPercentWon;
};

// Each seed is played twice, with the sides swapped.
bool climb(Rung rung, int rounds, int side, Seed seed) {
    const OpponentKind& upper = *rung.upper;
    const OpponentKind& lower = *rung.lower;
    const SharedBoard board = makeBoard({.size = {side, side}});
    int won = 0;
    int drawn = 0;
    std::vector<double> times;
    for (int round = 0; round < rounds; ++round) {
        Match match(board, seed + static_cast<Seed>(round / 2));
        const Side own = round % 2 == 0 ? kFirst : kSecond;
        std::vector players(2, opponentPlayer(lower));
        players[own].newSteerer = [&](const LiveGame& game, Side its, const Progress& progress) {
            return std::make_unique<TimedSteerer>(
                opponentPlayer(upper).newSteerer(game, its, progress), times);
        };
        playRound(match, players);
        won += match.duel().winner() == own ? 1 : 0;
        drawn += match.duel().winner() ? 0 : 1;
    }
    std::ranges::sort(times);
    std::printf(
        "%s against %s: won %d, lost %d, drawn %d; %zu moves a round; ms a move: median "
        "%.2f, longest %.2f\n",
        std::string(upper.name).c_str(), std::string(lower.name).c_str(), won, rounds - won - drawn,
        drawn, times.size() / static_cast<std::size_t>(rounds), times[times.size() / 2],
        times.back());
    const bool isEnough = 100 * won >= rung.leastPercentWon * rounds;
    if (!isEnough) {
        std::printf("That is less than %d%%.\n", rung.leastPercentWon);
    }
    std::fflush(stdout);
    return isEnough;
}

}  // namespace
}  // namespace snake

int main(int count, char** arguments) {
    const auto number = [&](int index, int otherwise) {
        return index < count ? std::stoi(arguments[index]) : otherwise;
    };
    const int rounds = number(1, 200);
    const int side = number(2, snake::kClassicSize.width);
    const auto seed = static_cast<snake::Seed>(number(3, 1));
    const std::span<const snake::OpponentKind> levels = snake::allOpponents();
    std::vector<snake::Rung> rungs;
    for (std::size_t level = 1; level < levels.size(); ++level) {
        rungs.push_back({&levels[level], &levels[level - 1], 75});
    }
    rungs.push_back({&levels.back(), &snake::kTextbook, 90});
    const auto held = std::ranges::count_if(
        rungs, [&](snake::Rung rung) { return snake::climb(rung, rounds, side, seed); });
    return held == std::ssize(rungs) ? 0 : 1;
}
