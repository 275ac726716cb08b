#include "autopilot/planner/free_paths.h"

#include <algorithm>
#include <functional>
#include <iterator>
#include <queue>
#include <tuple>
#include <utility>

#include "rules/breadth_first_search.h"

namespace snake {
namespace {

constexpr int kEscapeTries = 6;

// A shortest path to `goal`, through cells that `admits` allows, from a cell that `isStart` allows.
// It is empty if there is none.
template <typename IsStart, typename Admits>
std::vector<Cell> shortestPath(const Floor& floor, Cell goal, IsStart isStart, Admits admits) {
    CellArray<Cell> towardsGoal(floor.mapSize().area());
    std::vector<Cell> path;
    BreadthFirstSearch(towardsGoal.size()).run(goal, [&](Cell cell, auto enter) {
        if (isStart(cell)) {
            path.push_back(cell);
            return false;
        }
        for (const Cell next : floor.around(cell)) {
            if (admits(next) && enter(next)) {
                towardsGoal[next] = cell;
            }
        }
        return true;
    });
    while (!path.empty() && path.back() != goal) {
        path.push_back(towardsGoal[path.back()]);
    }
    return path;
}

// From the head. The tail's cell is fatal, so a path there needs a free cell before it.
std::vector<Cell> freePathTo(Cell goal, const Round& round, const Floor& floor) {
    const auto isFree = [&](Cell cell) { return round.isFree(cell); };
    const auto isStart = [&, head = round.snake().head()](Cell cell) {
        return floor.areNeighbours(cell, head) && isFree(cell);
    };
    return shortestPath(floor, goal, isStart, isFree);
}

// The neighbour with the most room. More room than the snake is long counts for nothing. Ties go to
// the one with the most walls and body beside it, which wastes least, and `noise` randomises them.
// kNoCell if there is none.
Cell roomiestNeighbour(const Round& round, int noise, Random& random) {
    const Board& board = round.board();
    std::tuple<int, int, Cell> best{-1, 0, kNoCell};
    for (const Direction direction : kDirections) {
        const Cell next = board.neighbour(round.snake().head(), direction);
        if (!round.isFree(next)) {
            continue;
        }
        const auto isRoom = [&](Cell cell) { return round.isFree(cell) && board.isPlayable(cell); };
        const auto room =
            static_cast<int>(board.roomFrom(next, round.snake().length() + 2, isRoom).size());
        const auto walls = static_cast<int>(std::ranges::count_if(kDirections, [&](Direction side) {
            return !round.isFree(board.neighbour(next, side));
        }));
        best = std::max(best, {room, 2 * walls + random.below(2 + noise), next});
    }
    return std::get<2>(best);
}

// A copy of the game, on which to try a path.
class Trial {
public:
    explicit Trial(Round round) : round_(std::move(round)) {}

    const Round& round() const { return round_; }
    const std::vector<Cell>& path() const { return path_; }

    // False, and no move, if the cell is not free.
    bool enter(Cell cell) {
        if (!round_.isFree(cell)) {
            return false;
        }
        path_.push_back(cell);
        round_.step(round_.board().directionBetween(round_.snake().head(), cell));
        return true;
    }

    bool canCloseCircuit(const Floor& floor) const {
        return !freePathTo(round_.snake().tail(), round_, floor).empty();
    }

private:
    Round round_;
    std::vector<Cell> path_;
};

}  // namespace

std::vector<Cell> pathToFood(const Round& round, const Floor& floor) {
    return freePathTo(round.foodCell(), round, floor);
}

std::vector<Cell> shortCircuitThrough(Cell food, const Floor& floor, std::size_t neighbour) {
    std::vector<Cell> neighbours;
    std::ranges::remove_copy(floor.around(food), std::back_inserter(neighbours), kNoCell);
    const Cell first = neighbours[neighbour % neighbours.size()];
    const auto isStart = [&](Cell cell) {
        return cell != first && floor.areNeighbours(cell, food);
    };
    std::vector<Cell> circuit =
        shortestPath(floor, first, isStart, [&](Cell cell) { return cell != food; });
    if (!circuit.empty()) {
        circuit.push_back(food);
    }
    return circuit;
}

// Dijkstra's search. A cell costs the same from every side, so the first way to it is the cheapest.
std::vector<Cell> circuitThroughSnake(const Round& round, const Floor& floor,
                                      const CellArray<int>& tolls) {
    using Entry = std::pair<int, Cell>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> pending;
    CellArray<Cell> towardsTail(tolls.size());
    for (pending.emplace(0, round.snake().tail()); !pending.empty();) {
        const auto [cost, cell] = pending.top();
        pending.pop();
        if (cell != round.snake().tail() && floor.areNeighbours(cell, round.snake().head())) {
            std::vector<Cell> circuit(round.snake().body().rbegin(), round.snake().body().rend());
            for (Cell next = cell; next != round.snake().tail(); next = towardsTail[next]) {
                circuit.push_back(next);
            }
            return circuit;
        }
        for (const Cell next : floor.around(cell)) {
            if (round.isFree(next) && towardsTail[next] == kNoCell) {
                towardsTail[next] = cell;
                pending.emplace(cost + 1 + tolls[next], next);
            }
        }
    }
    return {};
}

Escape findEscape(const Round& round, const Floor& floor, std::span<const Cell> start,
                  Random& random) {
    Escape best;
    for (int tries = 0; tries < kEscapeTries && !best.isSafe; ++tries) {
        Trial trial(round);
        for (std::size_t at = 0; at < start.size() && trial.enter(start[at]);) {
            ++at;
        }
        bool isSafe = false;
        do {
            isSafe = trial.canCloseCircuit(floor);
        } while (!isSafe && trial.path().size() < 2 * floor.cells().size() &&
                 trial.enter(roomiestNeighbour(trial.round(), 2 * tries, random)));
        if (isSafe || trial.path().size() > best.path.size()) {
            best = {trial.path(), isSafe};
        }
    }
    return best;
}

Escape findTransfer(const Round& round, const Floor& floor, std::vector<Cell> circuit) {
    Trial approach(round);
    const auto placeOfHead = [&] {
        return std::ranges::find(circuit, approach.round().snake().head());
    };
    // The food may lie in the door, before the circuit.
    for (const Cell goal : {round.foodCell(), circuit.front()}) {
        const std::vector<Cell> path = freePathTo(goal, approach.round(), floor);
        for (std::size_t at = 0; at < path.size() && placeOfHead() == circuit.end(); ++at) {
            approach.enter(path[at]);
        }
    }
    for (int way = 0; way < 2 && placeOfHead() != circuit.end(); ++way) {
        std::ranges::reverse(circuit);
        std::ranges::rotate(circuit, placeOfHead() + 1);
        Trial trial = approach;
        if (std::ranges::all_of(circuit, [&](Cell cell) { return trial.enter(cell); }) &&
            trial.round().snake().length() > round.snake().length() &&
            trial.canCloseCircuit(floor)) {
            return {trial.path(), true};
        }
    }
    return {};
}

}  // namespace snake
