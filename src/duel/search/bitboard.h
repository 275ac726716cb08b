#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "base/geometry.h"

namespace snake {

// A cell of the part of the board that the search sees: the number of its bit in a Bitboard.
using Square = unsigned;
// It lies in the spare top row, and stands for any cell out of sight.
inline constexpr Square kNoSquare = 0;

// A set of squares, a word for each row. A spare row above and below saves testing for the edge.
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

}  // namespace snake
