#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "rules/game.h"

namespace snake {

// One of the two snakes of a duel, and its place in a `Both`.
using Side = std::size_t;

inline constexpr Side kFirst = 0;
inline constexpr Side kSecond = 1;
inline constexpr std::array kSides{kFirst, kSecond};

constexpr Side rivalOf(Side side) {
    return 1 - side;
}

template <typename T>
using Both = std::array<T, 2>;

// Nobody, if they have as many.
constexpr std::optional<Side> sideWithMore(Both<int> counts) {
    if (counts[kFirst] == counts[kSecond]) {
        return std::nullopt;
    }
    return counts[kFirst] > counts[kSecond] ? kFirst : kSecond;
}

// Where a snake of two cells starts.
struct Placing {
    Point head;
    Point tail;

    friend bool operator==(const Placing&, const Placing&) = default;
};

// One round of two snakes on one field. Each moves by the classic rules, and this adds the rules
// for meeting and winning. Like a Game it is a value, and knows nothing of the food to come.
class Duel {
public:
    enum class End : std::uint8_t { crash, headsMet, timeUp, boardFull, forfeit };

    // Whether food that lies uneaten is taken away. It stays only in recordings of format 2.
    enum class OldFood : std::uint8_t { moves, stays };

    static constexpr int kMovesPerCell = 10;
    static constexpr int kMovesOfWarning = 20;

    Duel(const SharedBoard& board, const Both<Placing>& starts, OldFood oldFood = OldFood::moves);

    // Both snakes move at once, in constant time. Afterwards there is no food if it was eaten or
    // has lain too long.
    void step(Both<Direction> moves);
    void placeFood(Cell cell);
    void forfeit(Side side) { finish(End::forfeit, rivalOf(side)); }

    const Board& board() const { return field_.board(); }
    const Field& field() const { return field_; }
    const Snake& snake(Side side) const { return snakes_[side]; }
    // How much longer it is than its rival.
    int lead(Side side) const { return snake(side).length() - snake(rivalOf(side)).length(); }
    std::int64_t moves() const { return moves_; }
    std::int64_t movesLeft() const {
        return kMovesPerCell * std::ssize(board().reachableCells()) - moves_;
    }
    // From kMovesOfWarning down to 1, and nothing before that. The last of them may still eat it.
    std::optional<int> movesUntilFoodMoves() const;

    bool isOver() const { return end_.has_value(); }
    std::optional<End> end() const { return end_; }
    // Nobody, if the round goes on or is drawn.
    std::optional<Side> winner() const { return winner_; }

private:
    std::optional<Side> longer() const;
    void ageFood();
    void finish(End end, std::optional<Side> winner);

    Field field_;
    OldFood oldFood_;
    int movesToCross_;  // enough for the way between any two cells
    Both<Snake> snakes_;
    int foodMovesLeft_ = 0;
    std::int64_t moves_ = 0;
    std::optional<End> end_;
    std::optional<Side> winner_;
};

}  // namespace snake
