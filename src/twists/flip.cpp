// A meal swaps head and tail.

#include <algorithm>
#include <cstddef>
#include <optional>
#include <set>
#include <vector>

#include "twists/twists.h"

namespace snake {
namespace {

// In moves: long enough to find the new head, and to turn it.
constexpr int kRest = 7;
// A run of so many cells gives a person time to steer.
constexpr int kClearRun = 4;

int runFrom(const Round& round, Cell cell, Direction way) {
    int run = 0;
    for (; run < kClearRun; ++run) {
        cell = round.field().neighbour(cell, way);
        if (!round.isSafe(cell) || !round.board().isPlayable(cell)) {
            break;
        }
    }
    return run;
}

bool hasRoomAt(const Round& round, Cell start, std::size_t enough) {
    std::set seen{start};
    for (std::vector open{start}; !open.empty() && seen.size() < enough;) {
        const Cell cell = open.back();
        open.pop_back();
        for (const Direction way : kDirections) {
            if (const Cell next = round.field().neighbour(cell, way);
                round.isSafe(next) && seen.insert(next).second) {
                open.push_back(next);
            }
        }
    }
    return seen.size() >= enough;
}

// Straight on from the tail, unless a side has the longer run. Nothing if the tail is shut in.
std::optional<Direction> wayOutOfTail(const Round& round, const Snake& snake) {
    const Field& field = round.field();
    const Direction straight = field.directionBetween(snake.body().end()[-2], snake.tail());
    const std::size_t enough = std::min(snake.body().size(), field.freeCells().size() / 2);
    std::optional<Direction> best;
    int longestRun = 0;
    for (const Direction way : {straight, turnedLeft(straight), turnedRight(straight)}) {
        const int run = runFrom(round, snake.tail(), way);
        if (run > longestRun && hasRoomAt(round, field.neighbour(snake.tail(), way), enough)) {
            best = way;
            longestRun = run;
        }
    }
    return best;
}

class Flip final : public Modifier {
public:
    Flip() : Modifier("flip") {}
    std::unique_ptr<Modifier> copy() const override { return std::make_unique<Flip>(*this); }
    bool spoilsPlans() const override { return true; }

    void afterMove(Round& round, Random& /*random*/) override {
        for (Side side = kFirst; side < round.snakes().size(); ++side) {
            const std::optional<Direction> way = round.outcomes()[side].isMeal()
                                                     ? wayOutOfTail(round, round.snake(side))
                                                     : std::nullopt;
            if (way) {
                round.reverse(side, *way, kRest);
            }
        }
    }
};

}  // namespace

std::shared_ptr<const Modifier> flipTwist() {
    return std::make_shared<Flip>();
}

}  // namespace snake
