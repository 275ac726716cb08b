#pragma once

#include <algorithm>
#include <tuple>

#include "duel/search/opponent.h"

namespace snake {

// How much longer a snake is than its rival.
inline int leadOf(const Round& round, Side side) {
    return round.snake(side).length() - round.snake(rivalOf(side)).length();
}

// The yardstick for the hard opponent, and the bot that most people would write: it takes the
// shortest safe way to the food, and avoids small spaces and head-on meetings. It shares no code
// with the opponents.
class TextbookOpponent final : public Opponent {
public:
    Direction chooseMove(const Round& round, Side side) override {
        const Snake& snake = round.snake(side);
        return std::ranges::min(kDirections, {}, [&](Direction move) {
            const Cell target = round.board().neighbour(snake.head(), move);
            if (!round.field().isFree(target)) {
                return std::tuple(move == opposite(snake.heading()) ? 2 : 1, 0, false, 0);
            }
            const auto [space, toFood] = explore(round, target);
            const bool mayMeet = std::ranges::any_of(kDirections, [&](Direction other) {
                return round.board().neighbour(round.snake(rivalOf(side)).head(), other) == target;
            });
            return std::tuple(0, -std::min(space, 2 * snake.length()),
                              mayMeet && leadOf(round, side) <= 0, toFood);
        });
    }

private:
    // The free cells joined to one, and the way from it to the food.
    static std::pair<int, int> explore(const Round& round, Cell start) {
        const int unreached = round.board().mapSize().area();
        CellArray<int> distance(unreached, unreached);
        distance[start] = 0;
        std::vector queue{start};
        for (std::size_t at = 0; at < queue.size(); ++at) {
            for (const Direction direction : kDirections) {
                const Cell next = round.board().neighbour(queue[at], direction);
                if (round.isFree(next) && distance[next] == unreached) {
                    distance[next] = distance[queue[at]] + 1;
                    queue.push_back(next);
                }
            }
        }
        return {static_cast<int>(queue.size()), distance[round.foodCell()]};
    }
};

inline constexpr OpponentKind kTextbook{"textbook", [](Seed /*seed*/) -> std::unique_ptr<Opponent> {
                                            return std::make_unique<TextbookOpponent>();
                                        }};

}  // namespace snake
