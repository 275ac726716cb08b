#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <vector>

#include "base/names.h"
#include "rules/field.h"

namespace snake {

// A snake's place in its round's list.
using Side = std::size_t;

inline constexpr Side kFirst = 0;
inline constexpr Side kSecond = 1;

// Where a snake of two cells starts.
struct Placing {
    Point head;
    Point tail;

    friend bool operator==(const Placing&, const Placing&) = default;
};

// Something that lies on the board until a head enters its cell.
struct Item {
    enum class Kind : std::uint8_t { food, bonus, poison };

    Cell cell = kNoCell;
    Kind kind = Kind::food;
    int growth = 1;     // the cells that it adds to the snake, or below 0 takes off
    int worth = 0;      // in points, if that is shown on it
    int movesLeft = 0;  // in which it can be eaten, if it is about to be taken away

    bool isHarmful() const { return growth < 0; }
};

// How a snake has lost.
struct Loss {
    enum class Cause : std::uint8_t { wall, ownBody, turningBack, rival, headOn, poison, forfeit };

    Cause cause = Cause::forfeit;
    Cell cell = kNoCell;  // that it ran into
};

// What one move did to one snake.
struct Outcome {
    std::optional<Item> eaten{};
    std::optional<Loss> loss{};

    bool isForfeit() const { return loss && loss->cause == Loss::Cause::forfeit; }
    bool isMeal() const { return eaten && eaten->kind == Item::Kind::food; }
};

class Snake {
public:
    const std::deque<Cell>& body() const { return body_; }  // head first
    Cell head() const { return body_.front(); }
    Cell tail() const { return body_.back(); }
    int length() const { return static_cast<int>(body_.size()); }
    Direction heading() const { return heading_; }
    // How many more moves its tail stays where it is.
    int growthLeft() const { return growthLeft_; }

    // For so many more moves it stays where it is. Meanwhile a move only turns its head.
    int restLeft() const { return restLeft_; }
    // Whether its body has been taken off the field, after a loss.
    bool isGone() const { return isGone_; }
    bool isAlive() const { return !loss_; }
    const std::optional<Loss>& loss() const { return loss_; }
    bool hasCrashed() const { return loss_ && loss_->cause != Loss::Cause::forfeit; }

private:
    friend class Round;

    std::deque<Cell> body_;
    Direction heading_ = Direction::right;
    int growthLeft_ = 0;
    int restLeft_ = 0;
    bool isGone_ = false;
    std::optional<Loss> loss_;
};

// Snakes and items on a field, and the rules by which a snake moves, grows and dies. A round is a
// value with no generator: whoever runs it lays the items, so a program that reads or copies it can
// learn nothing about the food to come.
class Round {
public:
    // With one snake, at the board's own start.
    explicit Round(const SharedBoard& board);
    Round(const SharedBoard& board, std::span<const Placing> starts);
    void addSnake(const std::vector<Cell>& tailToHead);

    // All living snakes move at once, in constant time. It takes a direction for each snake, and
    // gives an outcome for each.
    std::span<const Outcome> step(std::span<const Direction> moves);
    const Outcome& step(Direction move) { return step({&move, 1}).front(); }
    // These snakes lose without a move.
    std::span<const Outcome> forfeit(std::span<const Side> sides);

    // Of the last move or forfeit.
    std::span<const Outcome> outcomes() const { return outcomes_; }

    // What rules may change between two moves. These are in round_changes.cpp.

    // Makes a snake's tail its head, which then faces `heading`, and rests for so many moves.
    void reverse(Side side, Direction heading, int rest);
    // Frees the cells of a snake that has lost.
    void takeAway(Side side);
    // These need empty cells outside dead ends.
    void buildWall(Cell cell);
    void openPortals(char letter, Cell one, Cell other);
    void closePortals(char letter) { field_.closePortals(letter); }
    // Whether a cell is left that has neither a snake nor an item.
    bool hasRoomForItem() const { return field_.freeCells().size() > items_.size(); }
    // Any such cell, each as likely. There must be one.
    Cell drawEmptyCell(Random& random) const;
    void lay(const Item& item);
    void remove(Cell cell);
    // The first of a kind, to change it. Null if there is none.
    Item* find(Item::Kind kind) { return findIn(items_, kind, &Item::kind); }
    const Item* find(Item::Kind kind) const { return findIn(items_, kind, &Item::kind); }
    Item* itemAt(Cell cell) { return findIn(items_, cell, &Item::cell); }
    const Item* itemAt(Cell cell) const { return findIn(items_, cell, &Item::cell); }
    std::span<const Item> items() const { return items_; }
    // Where the first food lies.
    std::optional<Cell> food() const {
        const Item* const item = find(Item::Kind::food);
        return item != nullptr ? std::optional(item->cell) : std::nullopt;
    }
    Cell foodCell() const { return food().value_or(kNoCell); }

    const Field& field() const { return field_; }
    const Board& board() const { return field_.board(); }
    std::span<const Snake> snakes() const { return snakes_; }
    const Snake& snake(Side side = kFirst) const { return snakes_[side]; }
    std::int64_t moves() const { return moves_; }

    bool isFree(Cell cell) const { return field_.isFree(cell); }
    bool isEmpty(Cell cell) const { return isFree(cell) && itemAt(cell) == nullptr; }
    // Whether it is free, and has nothing that does harm.
    bool isSafe(Cell cell) const {
        const Item* const item = isFree(cell) ? itemAt(cell) : nullptr;
        return isFree(cell) && (item == nullptr || !item->isHarmful());
    }
    // Where a move takes a head.
    Cell targetOf(Side side, Direction move) const {
        return field_.neighbour(snake(side).head(), move);
    }
    // The tail has not moved yet, so its cell is as fatal as any other.
    bool canMove(Direction move, Side side = kFirst) const { return isFree(targetOf(side, move)); }
    // Whether the first snake has as many cells as the board.
    bool isFull() const { return snake().body().size() >= field_.capacity(); }

private:
    bool isMoving(Side side) const { return snake(side).isAlive() && snake(side).restLeft() == 0; }
    std::optional<Loss> lossOf(Side side, std::span<const Direction> moves) const;
    std::optional<Item> advance(Side side, Direction move);

    Field field_;
    std::vector<Snake> snakes_;
    std::vector<Item> items_;
    std::vector<Outcome> outcomes_;
    std::int64_t moves_ = 0;
};

// How many snakes ate food in the last move.
inline int mealsIn(const Round& round) {
    return static_cast<int>(std::ranges::count_if(round.outcomes(), &Outcome::isMeal));
}

}  // namespace snake
