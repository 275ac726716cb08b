// Quick estimates of travel on the streets, with the tail moving as it really will. They ignore
// that a route can get in its own way, so they guide the search and never decide safety.
#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

#include "autopilot/planner/safety.h"
#include "rules/breadth_first_search.h"

namespace snake {

// Moves from each cell to the nearest food, for a route that is to arrive by a given move.
class MovesToFood {
public:
    explicit MovesToFood(const StreetMap& streets)
        : streets_(streets), search_(streets.cellCount()) {}

    // The search starts at no cell, which lies one move beyond every food.
    void measure(const BodyMarks& body, std::span<const Cell> foods, int arrival) {
        search_.run(kNoCell, [&](Cell cell, auto enter) {
            if (cell == kNoCell) {
                std::ranges::for_each(foods, enter);
            }
            const int movesLeft = arrival - from(cell);
            // The route must pass this cell by that move, so the tail must have left it.
            if (movesLeft > 0 && (from(cell) == 0 || body.life(cell) < movesLeft)) {
                for (const Cell before : streets_[cell].entries) {
                    enter(before);
                }
            }
            return movesLeft > 0;
        });
    }

    int from(Cell cell) const { return std::min(search_.distance(cell) - 1, streets_.cellCount()); }

private:
    const StreetMap& streets_;
    BreadthFirstSearch search_;
};

// The first move on which the head could be at each cell, if it could wait for the way to clear.
class MovesFromHead {
public:
    enum class WaitFor : std::uint8_t { cells, cellsAndRings };

    explicit MovesFromHead(const StreetMap& streets)
        : streets_(streets), moves_(streets.cellCount()) {}

    // Gives up at `limit`. It stops at the nearest food, if any, and returns the moves to that.
    int measure(const BodyMarks& body, WaitFor waitFor, int limit, std::span<const Cell> foods) {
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
                if (std::ranges::find(foods, cell) != foods.end()) {
                    return move;
                }
                freeCellsLeft -= moves_[cell] == move && body.life(cell) == 0 ? 1 : 0;
                const StreetMap::Stop& stop = streets_[cell];
                for (const StreetMap::Exit exit : stop.exits) {
                    const int ring = waitFor == WaitFor::cells ? 0 : body.ringLife(stop, exit);
                    const int clearAfter = std::max(ring, body.life(exit.to));
                    reach(exit.to, std::max(move, clearAfter) + 1);
                }
            }
            unreachedAfter_.push_back(freeCellsLeft);
        }
        return limit;
    }

    // Sums the last measured distances to the free cells, counting none as more than `most`.
    std::int64_t sumUpTo(int most) const {
        const auto end =
            unreachedAfter_.begin() + std::min<std::ptrdiff_t>(most, std::ssize(unreachedAfter_));
        return std::accumulate(unreachedAfter_.begin(), end, std::int64_t{0});
    }

private:
    // A list of cells for each move number, linked through one vector.
    static constexpr int kEndOfList = -1;
    struct Entry {
        Cell cell;
        int next;
    };

    void reach(Cell cell, int move) {
        if (move < moves_[cell]) {
            moves_[cell] = move;
            int& first = firstEntry_[static_cast<std::size_t>(move)];
            entries_.push_back({cell, std::exchange(first, static_cast<int>(entries_.size()))});
        }
    }

    const StreetMap& streets_;
    CellArray<int> moves_;
    std::vector<int> firstEntry_;
    std::vector<Entry> entries_;
    std::vector<int> unreachedAfter_;  // for each move, how many free cells are still unreached
};

}  // namespace snake
