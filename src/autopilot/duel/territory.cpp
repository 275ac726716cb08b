#include "autopilot/duel/territory.h"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

namespace snake {
namespace {

constexpr int kNever = std::numeric_limits<int>::max();

}  // namespace

Voronoi::Voronoi(const Board& board)
    : floor_(board, Floor::Edges::asOnTheBoard), opensAt_(board.mapSize().area(), kNever) {
    for (const Cell cell : floor_.cells()) {
        opensAt_[cell] = 0;
    }
    claimed_.fill(CellArray<Cell>(floor_.size() + 2));
}

// Two breadth-first searches, one from each head, which take turns to spread by one move.
Territory Voronoi::divide(const Duel& duel, Side winsTies) {
    const Board& board = duel.board();
    const std::optional<Cell> food = duel.field().food();
    markBodies(duel);
    Territory territory;
    Both<int> frontier{0, 0};  // where the cells claimed last begin
    Both<int> end{1, 1};
    for (const Side side : kSides) {
        claimed_[side][0] = duel.snake(side).head();
    }
    for (int move = 1; frontier != end && end[kFirst] + end[kSecond] < kMostCells; ++move) {
        for (const Side side : {winsTies, rivalOf(winsTies)}) {
            frontier[side] =
                std::exchange(end[side], spread(claimed_[side], frontier[side], end[side], move));
            if (food && !territory.food && opensAt_[*food] == kNever) {
                territory.food = {side, move};
            }
        }
    }

    for (const Side side : kSides) {
        const int cells = end[side] - 1;
        territory.cells[side] = cells;
        territory.isShutIn[side] = frontier[side] == end[side] &&
                                   cells <= duel.snake(side).length() && !hasWayOut(side, cells);
    }
    for (const Side side : kSides) {
        for (int at = 1; at < end[side]; ++at) {
            opensAt_[claimed_[side][at]] = 0;
        }
        for (const Cell cell : duel.snake(side).body()) {
            opensAt_[cell] = board.isPlayable(cell) ? 0 : kNever;
        }
    }
    return territory;
}

// Claims the open cells beside those from `frontier` to `end`, and returns the new end.
int Voronoi::spread(CellArray<Cell>& claimed, int frontier, int end, int move) {
    int count = end;
    for (int at = frontier; at < end; ++at) {
        const std::array<Cell, 4> around = floor_.around(claimed[at]);
        for (const Cell next : around) {
            // The search spends its time here, and the processor could not predict a branch.
            const int isOpen = opensAt_[next] <= move ? 1 : 0;
            opensAt_[next] |= isOpen * kNever;
            claimed[count] = next;
            count += isOpen;
        }
    }
    return count;
}

// A tail's cell is fatal on the next move and free on the one after, and so on up the body.
void Voronoi::markBodies(const Duel& duel) {
    for (const Side side : kSides) {
        int opensAt = duel.snake(side).length() + 1;
        for (const Cell cell : duel.snake(side).body()) {
            opensAt_[cell] = std::max(opensAt_[cell], opensAt--);
        }
    }
}

// Whether a body cell beside the territory opens before the snake has used that up.
bool Voronoi::hasWayOut(Side side, int cells) const {
    for (int at = 1; at <= cells; ++at) {
        for (const Cell next : floor_.around(claimed_[side][at])) {
            if (opensAt_[next] <= cells + 1) {
                return true;
            }
        }
    }
    return false;
}

}  // namespace snake
