#pragma once

#include <bit>
#include <cstddef>
#include <functional>
#include <vector>

#include "base/random.h"
#include "levels/tour/floor.h"
#include "levels/tour/work_meter.h"

namespace snake {

// Joins two neighbours, and has no direction: either may be `from`.
struct Link {
    Cell from = kNoCell;
    Direction way = Direction::left;
};

// The links of a floor that are in use. A cell on a cycle has two.
class LinkSet {
public:
    LinkSet(const Floor& floor, WorkMeter& work)
        : floor_(floor), work_(work), places_(floor.mapSize().area()) {}

    Cell endOf(Link link) const { return floor_.neighbour(link.from, link.way); }
    bool has(Link link) const { return (places_[link.from].ways & bitOf(link.way)) != 0; }
    int countAt(Cell cell) const { return std::popcount(places_[cell].ways); }
    void flip(Link link) {
        places_[link.from].ways ^= bitOf(link.way);
        places_[endOf(link)].ways ^= bitOf(opposite(link.way));
    }

    // The shortest path from `start` whose links are unused and used by turns, and which ends with
    // an unused one that `isLast`. Flipping them all adds a link at its two ends and nowhere else.
    // The path is given backwards, and is empty if a search of `limit` cells finds none.
    std::vector<Link> findAlternatingPath(Cell start, int limit, Random& random,
                                          const std::function<bool(Link)>& isLast);

private:
    struct Place {
        unsigned ways = 0;
        int search = 0;  // the last that reached it, by these two links
        Direction added = Direction::left;
        Direction dropped = Direction::left;
    };

    static unsigned bitOf(Direction way) { return 1U << indexOf(way); }
    void queueCellsAfter(Link added, std::size_t order);
    std::vector<Link> pathBackFrom(Link last, Cell start);

    const Floor& floor_;
    WorkMeter& work_;
    CellArray<Place> places_;
    std::vector<Cell> queue_;
    int search_ = 0;
};

}  // namespace snake
