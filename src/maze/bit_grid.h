#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "base/geometry.h"

namespace snake {

// A set of a cell's sides, with one bit for each direction.
using Sides = unsigned;

// One bit a cell, so that the largest maze takes megabytes. A margin of clear bits lies all round,
// and so the cells next to the grid can be read without a bounds check.
class BitGrid {
public:
    using Word = std::uint64_t;
    static constexpr unsigned kWordBits = 64;

    explicit BitGrid(Size size)
        : rowWords_(static_cast<unsigned>(size.width + 1) / kWordBits + 1),
          words_(std::size_t{rowWords_} * static_cast<unsigned>(size.height + 2)) {}

    bool test(Point cell) const { return test(indexOf(cell)); }
    void set(Point cell) { words_[indexOf(cell) / kWordBits] |= bitOf(indexOf(cell)); }
    void clear(Point cell) { words_[indexOf(cell) / kWordBits] &= ~bitOf(indexOf(cell)); }

    // The sides on which the cell's neighbour is set.
    Sides sidesSet(Point cell) const {
        const Index index = indexOf(cell);
        const auto bit = [&](Index neighbour, Direction side) {
            return static_cast<Sides>(test(neighbour)) << snake::indexOf(side);
        };
        return bit(index - 1, Direction::left) | bit(index + 1, Direction::right) |
               bit(index - rowBits(), Direction::up) | bit(index + rowBits(), Direction::down);
    }

    // The first cell from `start` on, in reading order and wrapping round, that is set here and has
    // a neighbour that is set in `other`. There must be one. It tests 64 cells at a time.
    Point nextCellBeside(const BitGrid& other, Point start) const {
        const std::span<const Word> others = other.words_;
        Index word = indexOf(start) / kWordBits;
        for (Word wanted = ~(bitOf(indexOf(start)) - 1);; wanted = ~Word{0}) {
            const Word beside = (others[word] << 1U) | (others[word - 1] >> 63U) |
                                (others[word] >> 1U) | (others[word + 1] << 63U) |
                                others[word - rowWords_] | others[word + rowWords_];
            if (const Word found = words_[word] & beside & wanted; found != 0) {
                return cellAt(word * kWordBits + static_cast<Index>(std::countr_zero(found)));
            }
            word = word + 1 == words_.size() - rowWords_ ? rowWords_ : word + 1;
        }
    }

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
    using Index = unsigned;  // of a cell's bit, in reading order

    static Word bitOf(Index index) { return Word{1} << (index % kWordBits); }
    bool test(Index index) const { return (words_[index / kWordBits] & bitOf(index)) != 0; }
    Index rowBits() const { return rowWords_ * kWordBits; }
    Index indexOf(Point cell) const {
        return static_cast<Index>(cell.y + 1) * rowBits() + static_cast<Index>(cell.x + 1);
    }
    Point cellAt(Index index) const {
        return {static_cast<int>(index % rowBits()) - 1, static_cast<int>(index / rowBits()) - 1};
    }

    unsigned rowWords_;
    std::vector<Word> words_;
};

}  // namespace snake
