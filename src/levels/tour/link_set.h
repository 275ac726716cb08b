#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <functional>
#include <utility>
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
                                          const std::function<bool(Link)>& isLast) {
        places_[start].search = ++search_;
        queue_.assign(1, start);
        for (std::size_t at = 0; at < queue_.size() && std::cmp_less(at, limit); ++at) {
            work_.add(1);
            // The sides come in an order that varies, so that a second search finds another path.
            const auto order = static_cast<std::size_t>(random.next() % 16);
            for (std::size_t side = 0; side < kDirections.size(); ++side) {
                const Link added{queue_[at], kDirections[side ^ (order % 4)]};
                if (endOf(added) == kNoCell || has(added)) {
                    continue;
                }
                if (isLast(added)) {
                    return pathBackFrom(added, start);
                }
                queueCellsAfter(added, order / 4);
            }
        }
        return {};
    }

private:
    struct Place {
        unsigned ways = 0;
        int search = 0;  // the last that reached it, by these two links
        Direction added = Direction::left;
        Direction dropped = Direction::left;
    };

    static unsigned bitOf(Direction way) { return 1U << indexOf(way); }

    // The cell that gains a link must drop one, which leaves one of its neighbours a link short.
    void queueCellsAfter(Link added, std::size_t order) {
        for (std::size_t side = 0; side < kDirections.size(); ++side) {
            const Link dropped{endOf(added), kDirections[side ^ order]};
            if (Place& place = places_[endOf(dropped)]; has(dropped) && place.search != search_) {
                place = {place.ways, search_, added.way, dropped.way};
                queue_.push_back(endOf(dropped));
            }
        }
    }

    std::vector<Link> pathBackFrom(Link last, Cell start) {
        std::vector path{last};
        while (path.back().from != start) {
            const Place& place = places_[path.back().from];
            const Cell middle = endOf({path.back().from, opposite(place.dropped)});
            path.push_back({middle, place.dropped});
            path.push_back({endOf({middle, opposite(place.added)}), place.added});
        }
        // Where an open edge joins two cells of one colour, the path can take a link twice.
        bool alternates = true;
        for (bool isUsed = false; const Link link : path) {
            alternates = alternates && has(link) == isUsed;
            isUsed = !isUsed;
            flip(link);
        }
        std::ranges::for_each(path, [&](Link link) { flip(link); });
        return alternates ? path : std::vector<Link>{};
    }

    const Floor& floor_;
    WorkMeter& work_;
    CellArray<Place> places_;
    std::vector<Cell> queue_;
    int search_ = 0;
};

}  // namespace snake
