#pragma once

#include <span>
#include <vector>

#include "base/random.h"
#include "levels/tour/floor.h"
#include "levels/tour/work_meter.h"

namespace snake {

// Disjoint one-way cycles, later joined into one. Two neighbours that lead to each other count as a
// cycle. A cell on no cycle leads to itself, and is a hole.
class CycleCover {
public:
    explicit CycleCover(const Floor& floor);

    const Floor& floor() const { return *floor_; }
    Cell next(Cell cell) const { return links_[cell].next; }
    bool isHole(Cell cell) const { return next(cell) == cell; }
    std::vector<Cell> cycleFrom(Cell first) const;

    // When the caller has made all its links, exactly one cell must lead to each.
    void link(Cell from, Cell to) {
        links_[from].next = to;
        links_[to].before = from;
    }
    void addCycle(std::span<const Cell> cells);

    // A pinned cell keeps both its neighbours on its cycle, and a pinned hole stays a hole.
    void pin(Cell cell) { links_[cell].isPinned = true; }
    bool mayRelink(Cell from) const {
        return !links_[from].isPinned && !links_[next(from)].isPinned;
    }

    // Joins to the cycle through `anchor` all that can be joined, and makes holes of the rest.
    // Returns the cycle's length.
    int joinInto(Cell anchor);
    // The same for the cycle that grows longest. Returns a cell of it, if there is any cycle.
    Cell joinIntoLongest();

    // Puts a hole on a cycle, by the shortest chain of cells that each take over the next one's
    // exit. That may split cycles. It fills a second hole too, or, if allowed, may leave a new one.
    enum class NewHoles : std::uint8_t { forbidden, allowed };
    bool fillByChain(Cell hole, NewHoles newHoles, Random& random);
    // Fills the holes that chains can fill without leaving new ones, searching `budget` cells at
    // most.
    void fillHoles(std::int64_t budget, Random& random, WorkMeter& work);

    // For a cover of one cycle: leads it through `hole` by way of other holes, and leaves out the
    // stretch that this bypasses.
    bool fillByBypass(Cell hole, Random& random);

private:
    struct Links {
        Cell next = kNoCell;
        Cell before = kNoCell;
        bool isPinned = false;
    };
    using Flags = CellArray<std::uint8_t>;

    std::vector<Cell> joinAround(Cell anchor, Flags& isTaken);
    bool spliceBeside(Cell from, Direction side, const Flags& isTaken);
    void keepOnly(std::span<const Cell> cycle);
    std::vector<Cell> searchChain(Cell hole, NewHoles newHoles, Random& random,
                                  CellArray<Cell>& takenBy);
    std::vector<Cell> pathToCycle(Cell hole, std::span<const Cell> avoided, Random& random) const;

    const Floor* floor_;
    CellArray<Links> links_;
};

}  // namespace snake
