#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/geometry.h"

namespace snake {

// One bit a cell, so that the largest maze takes megabytes. A margin of clear bits lies all round,
// and so the cells next to the grid can be read without a bounds check.
class BitGrid {
public:
    using Word = std::uint64_t;
    static constexpr std::size_t kWordBits = 64;

    explicit BitGrid(Size size)
        : rowWords_(static_cast<std::size_t>(size.width + 1) / kWordBits + 1),
          words_(rowWords_ * static_cast<std::size_t>(size.height + 2)) {}

    bool test(Point cell) const { return (words_[wordOf(cell)] & maskOf(cell)) != 0; }
    void set(Point cell) { words_[wordOf(cell)] |= maskOf(cell); }
    void clear(Point cell) { words_[wordOf(cell)] &= ~maskOf(cell); }

    // For work on 64 cells at a time. Words, and the bits in them, are in reading order.
    std::span<const Word> words() const { return words_; }
    std::size_t rowWords() const { return rowWords_; }
    std::size_t wordOf(Point cell) const {
        return static_cast<std::size_t>(cell.y + 1) * rowWords_ +
               static_cast<std::size_t>(cell.x + 1) / kWordBits;
    }
    static Word maskOf(Point cell) {
        return Word{1} << (static_cast<std::size_t>(cell.x + 1) % kWordBits);
    }
    Point cellAt(std::size_t word, int bit) const {
        return {static_cast<int>(word % rowWords_ * kWordBits) + bit - 1,
                static_cast<int>(word / rowWords_) - 1};
    }

private:
    std::size_t rowWords_;
    std::vector<Word> words_;
};

}  // namespace snake
