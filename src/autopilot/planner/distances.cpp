#include "autopilot/planner/distances.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace snake {
namespace {

constexpr int kEndOfList = -1;

}  // namespace

void MovesToFood::measure(const BodyMarks& body, Cell food, int arrival) {
    search_.run(food, [&](Cell cell, auto enter) {
        const int movesLeft = arrival - search_.distance(cell);
        // The route must pass this cell by that move, and so the tail must have left it by then.
        if (movesLeft > 0 && (cell == food || body.life(cell) < movesLeft)) {
            for (const Cell before : streets_[cell].entries) {
                enter(before);
            }
        }
        return movesLeft > 0;
    });
}

inline void MovesFromHead::reach(Cell cell, int move) {
    if (move < moves_[cell]) {
        moves_[cell] = move;
        int& first = firstEntry_[static_cast<std::size_t>(move)];
        entries_.push_back({cell, std::exchange(first, static_cast<int>(entries_.size()))});
    }
}

int MovesFromHead::measure(const BodyMarks& body, WaitFor waitFor, int limit, Cell goal) {
    moves_.fill(limit);
    moves_[kNoMark] = 0;
    firstEntry_.assign(static_cast<std::size_t>(limit), kEndOfList);
    entries_.clear();
    reach(body.head(), 0);

    unreachedAfter_.clear();
    int freeCellsLeft = streets_.stopCount() - body.length();
    for (int move = 0; move < limit && freeCellsLeft > 0; ++move) {
        for (int at = firstEntry_[static_cast<std::size_t>(move)]; at != kEndOfList;) {
            const auto [cell, next] = entries_[static_cast<std::size_t>(at)];
            at = next;
            if (cell == goal) {
                return move;
            }
            freeCellsLeft -= moves_[cell] == move && body.life(cell) == 0 ? 1 : 0;
            const StreetMap::Stop& stop = streets_[cell];
            for (const StreetMap::Exit exit : stop.exits) {
                const int ring = waitFor == WaitFor::cells ? 0 : ringLife(stop, exit, body);
                const int clearAfter = std::max(ring, body.life(exit.to));
                reach(exit.to, std::max(move, clearAfter) + 1);
            }
        }
        unreachedAfter_.push_back(freeCellsLeft);
    }
    return limit;
}

std::int64_t MovesFromHead::sumUpTo(int most) const {
    const auto end =
        unreachedAfter_.begin() + std::min<std::ptrdiff_t>(most, std::ssize(unreachedAfter_));
    return std::accumulate(unreachedAfter_.begin(), end, std::int64_t{0});
}

}  // namespace snake
