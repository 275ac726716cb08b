#pragma once

#include <algorithm>
#include <tuple>

#include "duel/search/opponent.h"

namespace snake {

// The yardstick for the hard opponent, and the bot that most people would write: it takes the
// shortest safe way to the food, and avoids small spaces and head-on meetings. It shares no code
// with the opponents.
class TextbookOpponent final : public Opponent {
public:
    Direction chooseMove(const Duel& duel, Side side) override {
        const Snake& snake = duel.snake(side);
        return std::ranges::min(kDirections, {}, [&](Direction move) {
            const Cell target = duel.board().neighbour(snake.head(), move);
            if (!duel.field().isFree(target)) {
                return std::tuple(move == opposite(snake.heading()) ? 2 : 1, 0, false, 0);
            }
            const auto [space, toFood] = explore(duel.field(), target);
            const bool mayMeet = std::ranges::any_of(kDirections, [&](Direction other) {
                return duel.board().neighbour(duel.snake(rivalOf(side)).head(), other) == target;
            });
            return std::tuple(0, -std::min(space, 2 * snake.length()),
                              mayMeet && duel.lead(side) <= 0, toFood);
        });
    }

private:
    // The free cells joined to one, and the way from it to the food.
    static std::pair<int, int> explore(const Field& field, Cell start) {
        const int unreached = field.board().mapSize().area();
        CellArray<int> distance(unreached, unreached);
        distance[start] = 0;
        std::vector queue{start};
        for (std::size_t at = 0; at < queue.size(); ++at) {
            for (const Direction direction : kDirections) {
                const Cell next = field.board().neighbour(queue[at], direction);
                if (field.isFree(next) && distance[next] == unreached) {
                    distance[next] = distance[queue[at]] + 1;
                    queue.push_back(next);
                }
            }
        }
        return {static_cast<int>(queue.size()), distance[field.foodCell()]};
    }
};

inline constexpr OpponentKind kTextbook{"textbook", [](Seed /*seed*/) -> std::unique_ptr<Opponent> {
                                            return std::make_unique<TextbookOpponent>();
                                        }};

}  // namespace snake
