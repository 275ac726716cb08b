#include "levels/tour/link_set.h"

#include <algorithm>
#include <utility>

namespace snake {

std::vector<Link> LinkSet::findAlternatingPath(Cell start, int limit, Random& random,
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

// The cell that gains a link must drop one, which leaves one of its neighbours a link short.
void LinkSet::queueCellsAfter(Link added, std::size_t order) {
    for (std::size_t side = 0; side < kDirections.size(); ++side) {
        const Link dropped{endOf(added), kDirections[side ^ order]};
        if (Place& place = places_[endOf(dropped)]; has(dropped) && place.search != search_) {
            place = {place.ways, search_, added.way, dropped.way};
            queue_.push_back(endOf(dropped));
        }
    }
}

std::vector<Link> LinkSet::pathBackFrom(Link last, Cell start) {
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

}  // namespace snake
