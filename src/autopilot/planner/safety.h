// Why the planner cannot lose.
//
// A move with a choice links two blocks or two corners. Links that close no loop can be completed
// to a tree of all the blocks, and the walk round that tree is a tour of the whole board with the
// snake on it. Such a snake is safe, for it can follow that tour. So the head may enter a label in
// two cases only: the snake does not touch it, or the head goes back along the link by which the
// snake left it, which the partner cell made.
//
// Nothing is left to chance until the next meal. So a route may close a loop on the way, provided
// that the tail has opened it again by the time that the food is eaten.
#pragma once

#include <limits>

#include "autopilot/planner/marks.h"

namespace snake {

inline constexpr int kNever = std::numeric_limits<int>::max();

// The tail's cell is fatal, so a cell is open only on the move after its life has run out.
inline bool isOpenOnMove(int move, Cell cell, const BodyMarks& body, const RouteMarks& route) {
    return cell != kNoMark && body.life(cell) < move && !route.has(cell);
}

// For how many moves this exit makes a loop with the body: 0 if it makes none.
inline int loopLife(const StreetMap::Stop& from, StreetMap::Exit exit, const BodyMarks& body) {
    const int life = body.life(exit.enters);
    return life == body.life(from.partner) ? 0 : life;
}

// The first move on which a route that takes this exit may eat.
inline int earliestSafeMeal(const StreetMap::Stop& from, StreetMap::Exit exit,
                            const BodyMarks& body, const RouteMarks& route) {
    if (route.has(exit.enters)) {
        return route.has(from.partner) ? 0 : kNever;
    }
    return loopLife(from, exit, body) + 1;
}

// The same rule, without marks, for a snake whose cells `nextCell` gives from the head back.
template <typename Cells>
bool closesLoop(const StreetMap& streets, const StreetMap::Stop& from, StreetMap::Exit exit,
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
