// Why the planner cannot lose.
//
// A fork and its partner are one junction, with two ways in and two out, and each cell is a street
// between junctions. A tour is then an Euler circuit. So the snake lies on a tour exactly when all
// cells are still joined once its own turns are fixed. Such a snake is safe, for it can follow that
// tour.
//
// There is a quick test. A move with a choice links two blocks or two corners, and a ring is a
// chain of links that comes back to its start. Only a ring can cut cells off, and on a flat map
// every ring does. So the head may enter a block or a corner in two cases only: the snake does not
// touch it, or the head goes back along the link by which the snake left it, which the partner cell
// made. torus_rings.h has the exception for open edges.
//
// Nothing random happens until the next meal. So a route may close a ring on the way, provided that
// the tail has opened it again by the time that the food is eaten.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "autopilot/planner/street_map.h"
#include "autopilot/planner/torus_rings.h"

namespace snake {

// The life of each cell, block and corner: the number of moves until the tail has left it. The
// tail's cell has life 1, the head's has the snake's length, and an untouched one has 0.
class BodyMarks {
public:
    explicit BodyMarks(const StreetMap& streets)
        : streets_(streets), life_(streets.markCount()), rings_(streets) {}

    void lay(std::span<const Cell> tailToHead) {
        life_.fill(0);
        length_ = 0;
        if (streets_.isTorus()) {
            rings_.clear();
            for (const Cell cell : tailToHead) {
                grow(cell);
            }
            return;
        }
        // The same as `grow` for each cell, without its tests: this runs for every route.
        int moves = 0;
        for (const Cell cell : tailToHead) {
            life_[cell] = life_[streets_[cell].block] = life_[streets_[cell].corner] = ++moves;
        }
        length_ = moves;
        head_ = tailToHead.back();
    }

    // Moves the head, and keeps the tail where it is.
    void grow(Cell cell) {
        if (streets_.isTorus() && length_ > 0 && streets_[head_].partner != kNoMark) {
            rings_.add(linkOfHead(streets_[head_].exitTo(cell)));
        }
        life_[cell] = life_[streets_[cell].block] = life_[streets_[cell].corner] = ++length_;
        head_ = cell;
    }

    // For how many moves an exit of the head's fork would cut cells off: 0 if it never would.
    int cutLife(std::size_t exit) const {
        const StreetMap::Stop& stop = streets_[head_];
        return streets_.isTorus() ? rings_.cutLife(linkOfHead(exit))
                                  : ringLife(stop, stop.exits.at(exit));
    }

    // For how many moves this exit makes a ring with the body: 0 if it makes none.
    int ringLife(const StreetMap::Stop& from, StreetMap::Exit exit) const {
        return life(exit.enters) == life(from.partner) ? 0 : life(exit.enters);
    }

    int life(Mark mark) const { return life_[mark]; }
    int length() const { return length_; }
    Cell head() const { return head_; }

    const TorusRings& rings() const { return rings_; }  // on a torus

private:
    TorusRings::Link linkOfHead(std::size_t exit) const {
        const StreetMap::Stop& stop = streets_[head_];
        return {head_, exit, life(stop.exits.at(exit).enters), life(stop.partner)};
    }

    const StreetMap& streets_;
    CellArray<int> life_;
    TorusRings rings_;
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

// The tail's cell is fatal, so a cell is open only on the move after its life has run out.
inline bool isOpenOnMove(int move, Cell cell, const BodyMarks& body, const RouteMarks& route) {
    return cell != kNoMark && body.life(cell) < move && !route.has(cell);
}

// The first move on which a route that takes this exit may eat.
inline int earliestSafeMeal(const StreetMap::Stop& from, StreetMap::Exit exit,
                            const BodyMarks& body, const RouteMarks& route) {
    if (route.has(exit.enters)) {
        return route.has(from.partner) ? 0 : kNever;
    }
    return body.ringLife(from, exit) + 1;
}

// The link that a route's move makes on a torus. The route's own marks are taken to last for ever.
inline TorusRings::Link linkOfRoute(const StreetMap& streets, Cell fork, Cell to,
                                    const BodyMarks& body, const RouteMarks& route) {
    const auto life = [&](Mark mark) { return route.has(mark) ? kNever : body.life(mark); };
    const StreetMap::Stop& stop = streets[fork];
    const std::size_t exit = stop.exitTo(to);
    return {fork, exit, life(stop.exits[exit].enters), life(stop.partner)};
}

// Whether an exit closes a ring, found by walking the body and not from marks. `nextCell` gives the
// snake's cells from the head back.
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
