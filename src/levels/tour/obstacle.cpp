#include "levels/tour/obstacle.h"

#include <algorithm>

#include "levels/tour/two_factor.h"
#include "rules/breadth_first_search.h"

namespace snake {

std::optional<Obstacle> findNeedOfPortals(const Floor& floor) {
    BreadthFirstSearch search(floor.mapSize().area());
    search.run(floor.cells().front(), [&](Cell cell, auto enter) {
        std::ranges::for_each(floor.around(cell), enter);
        return true;
    });
    for (const Cell cell : floor.cells()) {
        if (search.distance(cell) == BreadthFirstSearch::kUnreached) {
            return Obstacle{.kind = Obstacle::Kind::beyondPortals, .place = cell};
        }
    }
    for (const Cell cell : floor.cells()) {
        if (std::ranges::count(floor.around(cell), kNoCell) > 2) {
            return Obstacle{.kind = Obstacle::Kind::endsAtPortal, .place = cell};
        }
    }
    return std::nullopt;
}

// A cell's colour is the parity of its distance from the first. An open edge of odd length joins
// two cells of one colour, and then the counts prove nothing.
std::optional<Obstacle> findUnequalColours(const Floor& floor) {
    BreadthFirstSearch search(floor.mapSize().area());
    const auto colourOf = [&](Cell cell) { return search.distance(cell) % 2 == 0 ? 1 : -1; };
    int surplus = 0;
    bool alternates = true;
    search.run(floor.cells().front(), [&](Cell cell, auto enter) {
        surplus += colourOf(cell);
        for (const Cell next : floor.around(cell)) {
            enter(next);
            alternates = alternates && (next == kNoCell || colourOf(next) != colourOf(cell));
        }
        return alternates;
    });
    if (!alternates || surplus == 0 || std::ssize(search.reached()) < floor.size()) {
        return std::nullopt;
    }
    const int more = (floor.size() + std::max(surplus, -surplus)) / 2;
    const auto isCommoner = [&](Cell cell) { return colourOf(cell) * surplus > 0; };
    return Obstacle{.kind = Obstacle::Kind::unequalColours,
                    .place = *std::ranges::find_if(floor.cells(), isCommoner),
                    .moreCells = more,
                    .fewerCells = floor.size() - more};
}

// Hopcroft and Tarjan: a depth-first search, in which a cell cuts off any branch below it that has
// no way to a cell above it.
std::optional<Obstacle> findCutCell(const Floor& floor) {
    struct Visit {
        Cell cell;
        int highest;  // the least depth that its branch touches
        std::size_t waysTried = 0;
    };
    CellArray<int> depth(floor.mapSize().area());
    std::vector<Visit> path{{floor.cells().front(), 1}};
    depth[path.front().cell] = 1;
    int visited = 1;
    while (!path.empty()) {
        Visit& visit = path.back();
        if (visit.waysTried < kDirections.size()) {
            const Cell next = floor.around(visit.cell)[visit.waysTried++];
            if (depth[next] != 0) {
                visit.highest = std::min(visit.highest, depth[next]);
            } else if (next != kNoCell) {
                depth[next] = depth[visit.cell] + 1;
                ++visited;
                path.push_back({next, depth[next]});
            }
            continue;
        }
        const int highest = visit.highest;
        path.pop_back();
        // Nothing lies above the first cell, which cuts only if its first branch missed cells.
        if (path.size() == 1 ? visited < floor.size()
                             : !path.empty() && highest >= depth[path.back().cell]) {
            return Obstacle{.kind = Obstacle::Kind::cutCell, .place = path.back().cell};
        }
        if (!path.empty()) {
            path.back().highest = std::min(path.back().highest, highest);
        }
    }
    return std::nullopt;
}

std::optional<Obstacle> findUncoverableCell(const Floor& floor, WorkMeter& work) {
    const Cell leftOver = findTwoFactor(floor, work).leftOver;
    if (leftOver == kNoCell) {
        return std::nullopt;
    }
    return Obstacle{.kind = Obstacle::Kind::noLoopCover, .place = leftOver};
}

}  // namespace snake
