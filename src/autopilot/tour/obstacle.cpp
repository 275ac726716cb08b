#include "autopilot/tour/obstacle.h"

#include <algorithm>
#include <vector>

#include "autopilot/tour/loop_cover.h"

namespace snake {

// The colours are spread from cell to cell, for an open edge of odd length joins two that are alike
// on a chessboard, and then the argument fails.
std::optional<Obstacle> findUnequalColours(const Floor& floor) {
    CellArray<int> colour(floor.mapSize().area());
    std::vector<Cell> reached{floor.cells().front()};
    colour[reached.front()] = 1;
    int surplus = 0;
    for (std::size_t at = 0; at < reached.size(); ++at) {
        const Cell cell = reached[at];
        surplus += colour[cell];
        for (const Cell next : floor.around(cell)) {
            if (colour[next] == colour[cell]) {
                return std::nullopt;
            }
            if (next != kNoCell && colour[next] == 0) {
                colour[next] = -colour[cell];
                reached.push_back(next);
            }
        }
    }
    if (surplus == 0 || std::ssize(reached) < floor.size()) {
        return std::nullopt;
    }
    const int more = (floor.size() + std::max(surplus, -surplus)) / 2;
    const auto isCommoner = [&](Cell cell) { return colour[cell] * surplus > 0; };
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
    const Cell leftOver = coverWithLoops(floor, work).leftOver;
    if (leftOver == kNoCell) {
        return std::nullopt;
    }
    return Obstacle{.kind = Obstacle::Kind::noLoopCover, .place = leftOver};
}

}  // namespace snake
