#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

#include "rules/field.h"

namespace snake {

// A snake, and the rules by which it moves, grows and dies. They are the same alone and in a duel.
class Snake {
public:
    enum class Outcome : std::uint8_t { moved, ate, crashed };

    // Puts it on the field. Every later call must be given the same field.
    Snake(Field& field, const std::vector<Cell>& tailToHead);

    // A 180-degree turn runs into the neck like any other body cell.
    bool canMove(const Field& field, Direction direction) const;
    Outcome move(Field& field, Direction direction);
    void crashInto(Cell cell) { fatalCell_ = cell; }

    const std::deque<Cell>& body() const { return body_; }  // head first
    Cell head() const { return body_.front(); }
    Cell tail() const { return body_.back(); }
    int length() const { return static_cast<int>(body_.size()); }
    Direction heading() const { return heading_; }
    // How many more moves its tail stays where it is.
    int growthLeft() const { return growthLeft_; }
    std::optional<Cell> fatalCell() const { return fatalCell_; }

private:
    std::deque<Cell> body_;
    Direction heading_;
    int growthLeft_ = 0;
    std::optional<Cell> fatalCell_;
};

// The classic game: one snake on a field. A game holds no generator: whoever runs it lays the food,
// so a pilot that reads or copies a game can learn nothing about the food to come.
class Game {
public:
    using Outcome = Snake::Outcome;

    explicit Game(const SharedBoard& board);
    // From the middle of a game, with no food laid.
    Game(const SharedBoard& board, const std::vector<Cell>& tailToHead, std::int64_t moves);

    bool canMove(Direction direction) const { return snake_.canMove(field_, direction); }
    // One move, in constant time.
    Outcome step(Direction direction);
    void placeFood(Cell cell, int growth = 1) { field_.placeFood(cell, growth); }

    const Field& field() const { return field_; }
    const Board& board() const { return field_.board(); }
    std::optional<Cell> food() const { return field_.food(); }
    Cell foodCell() const { return field_.foodCell(); }
    bool isFree(Cell cell) const { return field_.isFree(cell); }
    bool isBody(Cell cell) const { return field_.isBody(cell); }

    const Snake& snake() const { return snake_; }
    const std::deque<Cell>& body() const { return snake_.body(); }  // head first
    Cell head() const { return snake_.head(); }
    Cell tail() const { return snake_.tail(); }
    int length() const { return snake_.length(); }

    Direction heading() const { return snake_.heading(); }
    std::int64_t moves() const { return moves_; }

    // The wall or body cell that the snake ran into.
    std::optional<Cell> fatalCell() const { return snake_.fatalCell(); }
    bool crashed() const { return fatalCell().has_value(); }
    bool isOver() const { return crashed() || body().size() >= board().playableCells().size(); }
    // Whether ending here is a win. An odd number of cells has no closed tour, so no play can be
    // sure of the last one, and one short counts.
    bool isLongEnoughToWin() const {
        const std::size_t cells = board().playableCells().size();
        return body().size() >= cells - cells % 2;
    }

private:
    Field field_;
    Snake snake_;
    std::int64_t moves_;
};

}  // namespace snake
