// Why the planner cannot lose.
//
// A move with a choice links two blocks or two corners. A ring is a chain of links that comes back
// to its start. Links that close no ring can be completed to a tree of all the blocks, and the walk
// round that tree is a tour of the whole board with the snake on it. Such a snake is safe, for it
// can follow that tour. So the head may enter a block or a corner in two cases only: the snake does
// not touch it, or the head goes back along the link by which the snake left it, which the partner
// cell made.
//
// Nothing random happens until the next meal. So a route may close a ring on the way, provided that
// the tail has opened it again by the time that the food is eaten.
#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "autopilot/planner/street_map.h"

namespace snake {

// For each mark, the number of moves until the tail has left it. The tail's cell has life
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

// The marks that a planned route touches: one bit each, so that it is cheap to copy at a fork.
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

inline constexpr int kNever = std::numeric_limits<int>::max();

// The tail's cell is fatal, so a cell is open only on the move after its life has run out.
inline bool isOpenOnMove(int move, Cell cell, const BodyMarks& body, const RouteMarks& route) {
    return cell != kNoMark && body.life(cell) < move && !route.has(cell);
}

// For how many moves this exit makes a ring with the body: 0 if it makes none.
inline int ringLife(const StreetMap::Stop& from, StreetMap::Exit exit, const BodyMarks& body) {
    const int life = body.life(exit.enters);
    return life == body.life(from.partner) ? 0 : life;
}

// The first move on which a route that takes this exit may eat.
inline int earliestSafeMeal(const StreetMap::Stop& from, StreetMap::Exit exit,
                            const BodyMarks& body, const RouteMarks& route) {
    if (route.has(exit.enters)) {
        return route.has(from.partner) ? 0 : kNever;
    }
    return ringLife(from, exit, body) + 1;
}

// The same rule, without marks, for a snake whose cells `nextCell` gives from the head back.
template <typename Cells>
bool closesRing(const StreetMap& streets, const StreetMap::Stop& from, StreetMap::Exit exit,
                int length, Cells nextCell) {
    for (int seen = 0; seen < length; ++seen) {
        const Cell cell = nextCell();
        if (streets[cell].block == exit.enters || streets[cell].corner == exit.enters) {
            return cell != from.partner;
        }
    }
    return false;
}

}  // namespace snake
