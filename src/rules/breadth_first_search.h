#pragma once

#include <cstddef>
#include <span>

#include "rules/board.h"

namespace snake {

// Finds the distance from one cell to others. The caller says which cells follow which. It keeps
// its arrays, so one object serves many searches.
class BreadthFirstSearch {
public:
    static constexpr int kUnreached = 1'000'000;  // more than any distance

    explicit BreadthFirstSearch(int cells) : distance_(cells, kUnreached), queue_(cells) {}

    // Calls `expand(cell, enter)` for each cell reached, nearest first, until that returns false.
    // It should call `enter(next)` for each cell one move on, which returns whether `next` is new.
    template <typename Expand>
    void run(Cell start, Expand expand) {
        distance_.fill(kUnreached);
        distance_[start] = distance_[kNoCell] = 0;  // so that kNoCell is never entered
        queue_[0] = start;
        int queued = 1;
        for (int at = 0; at < queued; ++at) {
            const Cell cell = queue_[at];
            const int onward = distance_[cell] + 1;
            const auto enter = [&](Cell next) {
                if (distance_[next] != kUnreached) {
                    return false;
                }
                distance_[next] = onward;
                queue_[queued++] = next;
                return true;
            };
            if (!expand(cell, enter)) {
                break;
            }
        }
        distance_[kNoCell] = kUnreached;
        reached_ = static_cast<std::size_t>(queued);
    }

    int distance(Cell cell) const { return distance_[cell]; }
    // The start, and then nearest first.
    std::span<const Cell> reached() const { return {&queue_[0], reached_}; }

private:
    CellArray<int> distance_;
    CellArray<Cell> queue_;
    std::size_t reached_ = 0;
};

}  // namespace snake
