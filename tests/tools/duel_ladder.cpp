// Plays each of the computer's levels against the one below, and the tenth against two simple bots:
// snake_ladder [ROUNDS [SIDE [FIRST-SEED [LEVEL]]]]. With a level, it plays only that one's rounds.
// snake_ladder arena [ROUNDS [FIRST-SEED [LEVEL]]] plays the tenth in the arena, against three of
// level 5 and three of level 9, or of that level. It fails if a level wins too seldom or too often.

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <span>
#include <string>
#include <vector>

#include "duel/search/opponent.h"
#include "support/games.h"
#include "support/ringing_opponent.h"
#include "support/textbook_opponent.h"
#include "twists/twists.h"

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

// The share of rounds to be won, in percent.
struct Band {
    int least;
    int most;
};

constexpr Band kStep{60, 90};
constexpr Band kAgainstABot{90, 100};
constexpr Band kAgainstThreeMiddling{70, 100};
constexpr Band kAgainstThreeOfTheNext{40, 100};
constexpr int kFullRounds = 200;

// With fewer than the full rounds, the band widens by what chance adds to two standard deviations.
bool isWithin(Band band, int won, int rounds) {
    const double slack = std::max(100 / std::sqrt(rounds) - 100 / std::sqrt(kFullRounds), 0.0);
    const double percent = 100.0 * won / rounds;
    const bool holds = percent >= band.least - slack && percent <= band.most + slack;
    if (!holds) {
        std::printf("That is not %d%% to %d%%.\n", band.least, band.most);
    }
    return holds;
}

// Each seed is played once from each side.
int roundsWon(const OpponentKind& upper, const OpponentKind& lower, int rounds,
              const GameSetup& setup) {
    const std::size_t snakes = setup.rules->traits().snakes;
    int won = 0;
    int drawn = 0;
    std::vector<double> times;
    for (int round = 0; round < rounds; ++round) {
        Game match = setup.newGame(setup.seed.value_or(0) + static_cast<Seed>(round) / snakes);
        const Side own = static_cast<Side>(round) % snakes;
        std::vector players(snakes, opponentPlayer(lower));
        players[own].newSteerer = [&](const Game& game, Side its, const OnProgress& progress) {
            return std::make_unique<TimedSteerer>(
                opponentPlayer(upper).newSteerer(game, its, progress), times);
        };
        playRound(match, players);
        won += match.roundWinner() == own ? 1 : 0;
        drawn += match.roundWinner() ? 0 : 1;
    }
    std::ranges::sort(times);
    std::printf(
        "%s against %s: won %d, lost %d, drawn %d; %zu moves a round; ms a move: median "
        "%.2f, longest %.2f\n",
        std::string(upper.name).c_str(), std::string(lower.name).c_str(), won, rounds - won - drawn,
        drawn, times.size() / static_cast<std::size_t>(rounds), times[times.size() / 2],
        times.back());
    std::fflush(stdout);
    return won;
}

// Level 0 stands for all.
bool climb(int rounds, int side, Seed seed, int level) {
    const std::span<const OpponentKind> levels = allOpponents();
    const GameSetup duel{
        .rules = std::make_shared<DuelRules>(), .size = Size{side, side}, .seed = seed};
    bool holds = true;
    int wonInAll = 0;
    for (std::size_t at = 1; at < levels.size(); ++at) {
        if (level == 0 || level == levels[at].level) {
            const int won = roundsWon(levels[at], levels[at - 1], rounds, duel);
            holds = isWithin(kStep, won, rounds) && holds;
            wonInAll += won;
        }
    }
    if (level == 0) {
        // Together the steps have enough rounds to tell, even in a short run.
        const int roundsInAll = rounds * static_cast<int>(levels.size() - 1);
        std::printf("All steps: won %d of %d\n", wonInAll, roundsInAll);
        holds = isWithin(kStep, wonInAll, roundsInAll) && holds;
    }
    if (level == 0 || level == levels.back().level) {
        for (const OpponentKind& bot : {kTextbook, kRinger}) {
            const int won = roundsWon(levels.back(), bot, rounds, duel);
            holds = isWithin(kAgainstABot, won, rounds) && holds;
        }
    }
    return holds;
}

bool playArena(int rounds, Seed seed, int level) {
    const GameSetup arena{.rules = std::make_shared<DuelRules>(Rivals(3)),
                          .size = Size{30, 18},
                          .seed = seed,
                          .modifiers = Mix{.foods = 3}.modifiers()};
    bool holds = true;
    for (const int rival : level == 0 ? std::vector{5, 9} : std::vector{level}) {
        const int won =
            roundsWon(allOpponents().back(), allOpponents()[static_cast<std::size_t>(rival - 1)],
                      rounds, arena);
        holds =
            isWithin(rival <= 5 ? kAgainstThreeMiddling : kAgainstThreeOfTheNext, won, rounds) &&
            holds;
    }
    return holds;
}

}  // namespace
}  // namespace snake

int main(int count, char** arguments) {
    const auto number = [&](int index, int otherwise) {
        return index < count ? std::stoi(arguments[index]) : otherwise;
    };
    if (count > 1 && arguments[1] == std::string("arena")) {
        return snake::playArena(number(2, snake::kFullRounds),
                                static_cast<snake::Seed>(number(3, 1)), number(4, 0))
                   ? 0
                   : 1;
    }
    const int rounds = number(1, snake::kFullRounds);
    const int side = number(2, snake::kClassicSize.width);
    return snake::climb(rounds, side, static_cast<snake::Seed>(number(3, 1)), number(4, 0)) ? 0 : 1;
}
