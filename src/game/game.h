#pragma once

#include <cstdint>
#include <deque>
#include <gsl/pointers>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "game/board.h"

namespace snake {

using SharedBoard = gsl::not_null<std::shared_ptr<const Board>>;

inline SharedBoard makeBoard(Layout layout) {
    return std::make_shared<const Board>(std::move(layout));
}

// The rules of Snake. A game holds no generator: whoever runs it lays the food, so a pilot that
// reads or copies a game can learn nothing about the food to come.
class Game {
public:
    enum class Outcome : std::uint8_t { moved, ate, crashed };

    explicit Game(const SharedBoard& board);
    // From the middle of a game, with no food laid.
    Game(const SharedBoard& board, const std::vector<Cell>& tailToHead, std::int64_t moves);

    // One move, in constant time. A 180-degree turn runs into the neck like any other body cell.
    Outcome step(Direction direction);
    void placeFood(Cell cell);

    const Board& board() const { return *board_; }
    const std::deque<Cell>& body() const { return body_; }  // head first
    Cell head() const { return body_.front(); }
    Cell tail() const { return body_.back(); }
    int length() const { return static_cast<int>(body_.size()); }
    bool hasEaten() const { return length() > 2; }
    Direction heading() const { return heading_; }
    std::optional<Cell> food() const { return food_; }
    Cell foodCell() const;  // when there must be food
    std::int64_t moves() const { return moves_; }

    // A cell with food on it is free, and so is an empty dead end.
    bool isFree(Cell cell) const { return slot_[cell] >= 0; }
    bool isBody(Cell cell) const { return slot_[cell] == kBody; }
    // Where food may be laid: the free cells outside dead ends.
    std::span<const Cell> freeCells() const { return free_; }

    // The wall or body cell that the snake ran into.
    std::optional<Cell> fatalCell() const { return fatalCell_; }
    bool crashed() const { return fatalCell_.has_value(); }
    bool isOver() const { return crashed() || body_.size() >= board().playableCells().size(); }
    // Whether ending here is a win. An odd number of cells has no closed tour, so no play can be
    // sure of the last one, and one short counts.
    bool isLongEnoughToWin() const {
        const std::size_t cells = board().playableCells().size();
        return body_.size() >= cells - cells % 2;
    }

private:
    static constexpr int kBody = -1;
    static constexpr int kUnreachable = -2;
    static constexpr int kFreeDeadEnd = std::numeric_limits<int>::max();

    void advanceHead(Cell cell);
    void release(Cell cell);

    SharedBoard board_;
    std::deque<Cell> body_;
    std::vector<Cell> free_;
    CellArray<int> slot_;  // where a cell stands in free_, or why it does not
    std::optional<Cell> food_;
    Direction heading_;
    std::int64_t moves_;
    std::optional<Cell> fatalCell_;
};

}  // namespace snake
