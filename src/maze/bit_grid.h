#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "base/geometry.h"

namespace snake {

// One bit a cell, so that the largest maze takes megabytes. A margin of clear bits lies all round,
// and so the cells next to the grid can be read without a bounds check.
class BitGrid {
public:
    using Word = std::uint64_t;
    static constexpr unsigned kWordBits = 64;

    // A cell's bit, counted in reading order. It is the same in all grids of one size.
    using Index = unsigned;

    explicit BitGrid(Size size)
        : rowWords_(static_cast<unsigned>(size.width + 1) / kWordBits + 1),
          words_(std::size_t{rowWords_} * static_cast<unsigned>(size.height + 2)) {}

    Index rowBits() const { return rowWords_ * kWordBits; }
    Index indexOf(Point cell) const {
        return static_cast<Index>(cell.y + 1) * rowBits() + static_cast<Index>(cell.x + 1);
    }
    Point cellAt(Index index) const {
        return {static_cast<int>(index % rowBits()) - 1, static_cast<int>(index / rowBits()) - 1};
    }
    Index neighbour(Index index, Direction side) const {
        const std::array<Index, 4> strides{0U - 1, 1, 0U - rowBits(), rowBits()};
        return index + strides[snake::indexOf(side)];
    }

    bool test(Index index) const {
        return ((words_[index / kWordBits] >> (index % kWordBits)) & 1U) != 0;
    }
    void set(Index index) { words_[index / kWordBits] |= Word{1} << (index % kWordBits); }
    void clear(Index index) { words_[index / kWordBits] &= ~(Word{1} << (index % kWordBits)); }

    bool test(Point cell) const { return test(indexOf(cell)); }
    void set(Point cell) { set(indexOf(cell)); }
    void clear(Point cell) { clear(indexOf(cell)); }

    // For work on 64 cells at a time, the first in the lowest bit.
    std::span<const Word> words() const { return words_; }
    Word bitsFrom(Point cell) const {
        const Index index = indexOf(cell);
        const Word following = words_[index / kWordBits + 1] << 1U
                                                             << (kWordBits - 1 - index % kWordBits);
        return (words_[index / kWordBits] >> (index % kWordBits)) | following;
    }
    void setRow(int row, int width) {
        const Index end = indexOf({width, row});
        for (Index index = indexOf({-1, row}); index < end; index += kWordBits) {
            words_[index / kWordBits] =
                end - index < kWordBits ? (Word{1} << (end - index)) - 1 : ~Word{0};
        }
        clear(Point{-1, row});
    }

private:
    unsigned rowWords_;
    std::vector<Word> words_;
};

}  // namespace snake
