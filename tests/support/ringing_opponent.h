#pragma once

#include <algorithm>
#include <array>
#include <memory>

#include "support/textbook_opponent.h"

namespace snake {

// Plays as the textbook bot until it is the longer. Then it leaves the food lying, and circles on
// the eight cells round it to keep its rival off until time is up.
class RingingOpponent final : public Opponent {
public:
    Direction chooseMove(const Round& round, Side side) override {
        const Board& board = round.board();
        const Snake& snake = round.snake(side);
        const Point food = board.pointOf(round.foodCell());
        const auto placeOnRing = [&](Cell cell) {
            return std::ranges::find(kRing, board.pointOf(cell) - food);
        };
        const bool hasRing = std::ranges::all_of(
            kRing, [&](Point offset) { return board.isPlayable(board.cellAt(food + offset)); });
        // A snake of eight would run into its own tail.
        if (leadOf(round, side) > 0 && snake.body().size() < kRing.size() && hasRing &&
            placeOnRing(snake.head()) != kRing.end()) {
            for (const Direction move : kDirections) {
                if (round.canMove(move, side) &&
                    placeOnRing(board.neighbour(snake.head(), move)) != kRing.end()) {
                    return move;
                }
            }
        }
        return textbook_.chooseMove(round, side);
    }

private:
    static constexpr auto kRing = std::to_array<Point>(
        {{-1, -1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}});

    TextbookOpponent textbook_;
};

inline constexpr OpponentKind kRinger{"ringer", [](Seed /*seed*/) -> std::unique_ptr<Opponent> {
                                          return std::make_unique<RingingOpponent>();
                                      }};

}  // namespace snake
