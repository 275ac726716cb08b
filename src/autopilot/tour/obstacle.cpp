#include "autopilot/tour/obstacle.h"

#include <algorithm>
#include <vector>

namespace snake {
namespace {

// Every cell chooses two neighbours, and may be chosen by two. Loops that cover the floor give
// such a choice, so if there is none, there are no such loops. It is a maximum flow.
class NeighbourChoice {
public:
    explicit NeighbourChoice(const Floor& floor)
        : floor_(floor),
          chosen_(floor.mapSize().area()),
          timesChosen_(floor.mapSize().area()),
          reachedFor_(floor.mapSize().area()),
          steps_(floor.mapSize().area()) {}

    // Gives `start` one more neighbour, if need be by making other cells choose anew.
    bool addOneFor(Cell start) {
        ++search_;
        queue_.assign(1, start);
        reachedFor_[start] = search_;
        for (std::size_t at = 0; at < queue_.size(); ++at) {
            const Cell cell = queue_[at];
            for (const Direction way : kDirections) {
                const Cell wanted = floor_.neighbour(cell, way);
                if (wanted == kNoCell || chosen_[cell][indexOf(way)]) {
                    continue;
                }
                if (timesChosen_[wanted] < 2) {
                    ++timesChosen_[wanted];
                    handOver(start, cell, way);
                    return true;
                }
                queueRivals(cell, way);
            }
        }
        return false;
    }

private:
    // A cell could give up one choice, and then `taker` would have that neighbour.
    struct Step {
        Cell taker = kNoCell;
        Direction taken = Direction::left;
        Direction givenUp = Direction::left;
    };

    void queueRivals(Cell cell, Direction way) {
        for (const Direction onward : kDirections) {
            const Cell rival = floor_.neighbour(floor_.neighbour(cell, way), onward);
            if (chosen_[rival][indexOf(opposite(onward))] && reachedFor_[rival] != search_) {
                reachedFor_[rival] = search_;
                steps_[rival] = {cell, way, opposite(onward)};
                queue_.push_back(rival);
            }
        }
    }

    void handOver(Cell start, Cell cell, Direction way) {
        chosen_[cell][indexOf(way)] = true;
        for (; cell != start; cell = steps_[cell].taker) {
            chosen_[cell][indexOf(steps_[cell].givenUp)] = false;
            chosen_[steps_[cell].taker][indexOf(steps_[cell].taken)] = true;
        }
    }

    const Floor& floor_;
    CellArray<std::array<bool, 4>> chosen_;
    CellArray<int> timesChosen_;
    CellArray<int> reachedFor_;
    CellArray<Step> steps_;
    std::vector<Cell> queue_;
    int search_ = 0;
};

}  // namespace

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
    return Obstacle{.kind = Obstacle::Kind::unequalColours,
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

std::optional<Obstacle> findUncoverableCell(const Floor& floor) {
    NeighbourChoice choice(floor);
    for (const Cell cell : floor.cells()) {
        for (int chosen = 0; chosen < 2; ++chosen) {
            if (!choice.addOneFor(cell)) {
                return Obstacle{.kind = Obstacle::Kind::noCycleCover, .place = cell};
            }
        }
    }
    return std::nullopt;
}

}  // namespace snake
