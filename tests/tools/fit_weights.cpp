// Fits the planner's weights to one board by self-play, and prints them for planner/tuning.h.
//
// Usage: snake_fit_weights BOARD GAMES [/wrap], where BOARD is the side of an open square or a
// drawn level
//
// Each game is played with every weight nudged up or down at random. If it went better than usual,
// the weights move a little that way, and otherwise a little the other way (Spall's SPSA).
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "autopilot/planner/planner.h"
#include "classic/classic.h"
#include "game/game.h"
#include "levels/built_in_levels.h"
#include "levels/tour/tour.h"

namespace snake {
namespace {

constexpr Seed kFirstSeed = 1'000'000;
constexpr int kWarmUpGames = 10;
constexpr double kLearningRate = 0.05;

// Of a game's first half, all of it and its second half: the parts that each column bears on.
using Moves = std::array<double, 3>;

// How much further off than the mean the food has fallen. To take that off leaves less noise.
double extraDistanceOfFood(const Round& round, const StreetMap& streets) {
    std::vector<Cell> snake(round.snake().body().rbegin(), round.snake().body().rend());
    std::ranges::transform(snake, snake.begin(), [&](Cell cell) { return streets.stopAt(cell); });
    BodyMarks body(streets);
    body.lay(snake);
    MovesFromHead reach(streets);
    const int freeCells = streets.stopCount() - round.snake().length();
    double extra = 0;
    for (const auto waitFor :
         {MovesFromHead::WaitFor::cells, MovesFromHead::WaitFor::cellsAndRings}) {
        const int toFood =
            reach.measure(body, waitFor, freeCells, std::array{streets.stopAt(round.foodCell())});
        reach.measure(body, waitFor, freeCells, {});
        extra += toFood - static_cast<double>(reach.sumUpTo(freeCells)) / freeCells;
    }
    return extra / 2;
}

Moves playWith(const WeightTable& table, const SharedBoard& board, Seed seed) {
    WorkMeter work;
    const Circuit circuit = withBetterStreets(*board, findCircuit(*board), work);
    Planner planner(*board, circuit, {table, table, table});
    Game game({classicRules(), board, seed});
    Moves moves{};
    while (game.snake().length() < circuit.size()) {
        const int length = game.snake().length();
        double cost = planner.streets() == nullptr
                          ? 0
                          : -extraDistanceOfFood(game.round(), *planner.streets());
        for (; game.snake().length() == length; ++cost) {
            game.step(planner.chooseMove(game.round()).value_or(game.snake().heading()));
        }
        moves[1] += cost;
        moves.at(2 * length < circuit.size() ? 0 : 2) += cost;
    }
    return moves;
}

class Fitting {
public:
    explicit Fitting(const WeightTable& start) {
        for (const auto& row : start) {
            const double nudge = 0.3 * (row[0] + row[1] + row[2]) / 3;
            for (const int value : row) {
                values_.push_back({.now = static_cast<double>(value), .nudge = nudge});
            }
        }
    }

    void play(const SharedBoard& board, int game, bool counts) {
        for (Value& value : values_) {
            value.nudge *= random_.below(2) == 0 ? 1 : -1;
        }
        const Moves moves =
            playWith(tableOf([](const Value& value) { return value.now + value.nudge; }), board,
                     kFirstSeed + static_cast<Seed>(game));
        Moves deviation{};
        const double share = 1.0 / std::min(game + 1, 100);
        for (std::size_t part = 0; part < moves.size(); ++part) {
            const double gap = moves[part] - mean_[part];
            deviation[part] = game < kWarmUpGames ? 0 : gap / std::sqrt(variance_[part]);
            mean_[part] += share * gap;
            variance_[part] += share * (gap * (moves[part] - mean_[part]) - variance_[part]);
        }
        for (std::size_t at = 0; at < values_.size(); ++at) {
            Value& value = values_[at];
            value.now = std::max(value.now - kLearningRate * deviation[at % 3] * value.nudge, 0.0);
            value.sum += counts ? value.now : 0;
        }
        counted_ += counts ? 1 : 0;
    }

    void print() const {
        std::printf("{{");
        for (const auto& row : tableOf([&](const Value& value) { return value.sum / counted_; })) {
            std::printf("{%d, %d, %d}, ", row[0], row[1], row[2]);
        }
        std::printf("}}  // about %.0f moves, while nudged\n", mean_[1]);
    }

private:
    struct Value {
        double now;
        double nudge;
        double sum = 0;
    };

    WeightTable tableOf(const auto& valueOf) const {
        WeightTable table{};
        for (std::size_t at = 0; at < values_.size(); ++at) {
            table.at(at / 3).at(at % 3) =
                static_cast<int>(std::lround(std::max(valueOf(values_[at]), 0.0)));
        }
        return table;
    }

    std::vector<Value> values_;
    Random random_{kFirstSeed};
    Moves mean_{};
    Moves variance_{};
    int counted_ = 0;
};

}  // namespace
}  // namespace snake

int main(int count, char** words) {
    using namespace snake;
    const bool wraps = count == 4 && std::string_view(words[3]) == "/wrap";
    const int games = count == 3 || wraps ? std::atoi(words[2]) : 0;
    const char* const name = count > 1 ? words[1] : "";
    Layout layout = drawnLevel(name).value_or(Layout{.size = {std::atoi(name), std::atoi(name)}});
    layout.wraps = wraps;
    if (!kBoardLimits.allow(layout.size) || games < 2 * kWarmUpGames ||
        !findTour(Board(layout)).isSureToWin) {
        std::fputs(
            "Usage: snake_fit_weights BOARD GAMES [/wrap], with a tour and 20 games or more\n",
            stderr);
        return 2;
    }
    const SharedBoard board = makeBoard(layout);
    const WeightTable& onSmall = wraps ? kWeights.onSmallTorus : kWeights.onSmall;
    Fitting fitting(layout.size.width < 20 ? onSmall : kWeights.onLarge);
    // The weights wander round their best values, so the result is their mean over the second half.
    for (int game = 0; game < games; ++game) {
        fitting.play(board, game, 2 * game >= games);
    }
    fitting.print();
}
