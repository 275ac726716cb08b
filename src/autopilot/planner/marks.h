// Which cells and labels a snake touches: the body as it lies now, and a route planned from it.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "autopilot/planner/street_map.h"

namespace snake {

// For each mark, the number of moves until the tail has left it for good. The tail's cell has life
// 1, the head's has the snake's length, and what the body does not touch has 0.
class BodyMarks {
public:
    explicit BodyMarks(const StreetMap& streets) : streets_(streets), life_(streets.markCount()) {}

    void lay(std::span<const Cell> tailToHead) {
        life_.fill(0);
        length_ = 0;
        for (const Cell cell : tailToHead) {
            life_[cell] = life_[streets_[cell].block] = life_[streets_[cell].corner] = ++length_;
        }
        head_ = tailToHead.back();
    }

    int life(Mark mark) const { return life_[mark]; }
    int length() const { return length_; }
    Cell head() const { return head_; }

private:
    const StreetMap& streets_;
    CellArray<int> life_;
    int length_ = 0;
    Cell head_ = kNoMark;
};

// One bit a mark, so that a route is cheap to copy where it forks.
class RouteMarks {
public:
    void reset(const StreetMap& streets) { words_.assign(wordOf(streets.markCount()) + 1, 0); }

    void enter(Cell cell, const StreetMap::Stop& stop) {
        for (const Mark mark : {cell, stop.block, stop.corner}) {
            words_[wordOf(mark)] |= bitOf(mark);
        }
    }

    bool has(Mark mark) const { return (words_[wordOf(mark)] & bitOf(mark)) != 0; }

private:
    static std::size_t wordOf(Mark mark) { return static_cast<std::size_t>(mark) / 64; }
    static std::uint64_t bitOf(Mark mark) {
        return std::uint64_t{1} << (static_cast<unsigned>(mark) % 64);
    }

    std::vector<std::uint64_t> words_;
};

}  // namespace snake
