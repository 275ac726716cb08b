#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "duel/duel.h"
#include "duel/search/alpha_beta.h"

namespace snake {

// A set of squares, a word for each row. An empty row above and below saves testing for the edge,
// and the upper one holds kNoSquare.
struct Bitboard {
    using Row = std::uint32_t;

    static constexpr int kWidth = 32;
    static constexpr std::size_t kRows = kWidth + 2;
    static constexpr std::size_t kSquares = kRows * kWidth;

    static constexpr Square squareAt(Point point) {
        return static_cast<Square>((point.y + 1) * kWidth + point.x);
    }
    static constexpr Point pointOf(Square square) {
        return {static_cast<int>(square % kWidth), static_cast<int>(square / kWidth) - 1};
    }

    bool has(Square square) const { return (rows[square / kWidth] & bitOf(square)) != 0; }
    void add(Square square) { rows[square / kWidth] |= bitOf(square); }
    void remove(Square square) { rows[square / kWidth] &= ~bitOf(square); }

    bool meets(const Bitboard& other) const {
        for (std::size_t row = 0; row < kRows; ++row) {
            if ((rows[row] & other.rows[row]) != 0) {
                return true;
            }
        }
        return false;
    }

    int count() const {
        int squares = 0;
        for (std::size_t row = 1; row <= kWidth; row += 2) {
            const std::uint64_t pair = std::uint64_t{rows[row]} << kWidth | rows[row + 1];
            squares += pair == 0 ? 0 : std::popcount(pair);
        }
        return squares;
    }

    std::array<Row, kRows> rows{};

private:
    static constexpr Row bitOf(Square square) { return Row{1} << square % kWidth; }
};

// A duel as the search sees it, with moves that can be made and unmade. It holds the whole board up
// to 32x32, and that much round one snake's head of a larger one.
class Position {
public:
    // The stretch of the board that is in sight, across or down.
    struct Axis {
        Axis(int boardCells, int head, bool boardWraps);

        int cells;   // of the board
        int length;  // in sight
        int first;   // the place on the map of the first in sight
        bool wraps;  // whether the two ends of the stretch are joined
    };

    Position(const Round& round, Side viewer);

    // Moves both heads, to two different free squares. A head that is out of sight stays so.
    // Returns who has eaten. Food is not replaced, for nobody knows where the next will lie.
    std::optional<Side> make(Side mover, Square move, Square reply);
    void unmake(std::optional<Side> eater);

    const Axis& across() const { return across_; }
    const Axis& down() const { return down_; }
    bool showsWholeBoard() const {
        return across_.length == across_.cells && down_.length == down_.cells;
    }
    Cell cellOf(Square square) const;
    Square neighbour(Square square, Direction direction) const;
    // In moves, as if there were no walls.
    int distance(Square from, Square to) const;
    // The free squares beside a head: straight on first, so that a snake does not zigzag.
    Targets targets(Side side) const;

    bool isOpen() const;
    const Bitboard& playable() const { return playable_; }
    // The squares beyond which the board goes on, out of sight.
    const Bitboard& rim() const { return rim_; }
    const Bitboard& bodies() const { return bodies_; }
    bool isFree(Square square) const { return floor_.has(square) && !bodies_.has(square); }
    // Nothing if it is eaten or out of sight.
    std::optional<Square> food() const { return food_; }

    // Tail first.
    std::span<const Square> body(Side side) const {
        return std::span(trails_[side]).subspan(tails_[side]);
    }
    Square head(Side side) const { return trails_[side].back(); }
    int length(Side side) const { return static_cast<int>(body(side).size()); }
    int lead(Side side) const { return length(side) - length(rivalOf(side)); }

private:
    Square squareOf(Cell cell) const;
    Square squareIfInSight(Point point) const;

    const Board& board_;
    Axis across_;
    Axis down_;
    Bitboard floor_;
    Bitboard playable_;
    Bitboard rim_;
    Bitboard bodies_;
    std::optional<Square> food_;
    Both<std::vector<Square>> trails_;  // each body, after the squares that its tail has left
    Both<std::size_t> tails_{};
};

// The Voronoi partition of a position: a square belongs to the head that can be there first.
struct Territory {
    // Who reaches the food first, and in how many moves.
    struct Claim {
        Side side;
        int moves;
    };

    Both<int> squares{};
    Both<Room> room{};
    std::optional<Claim> food{};
    int work = 0;  // how many bitboard rows the flood fills visited
};

// A square that both reach at once goes to `winsTies`. It is in territory.cpp.
Territory territoryOf(const Position& position, Side winsTies);

}  // namespace snake
