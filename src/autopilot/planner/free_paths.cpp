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
std::vector<Cell> freePathTo(Cell goal, const Game& game, const Floor& floor) {
    const auto isFree = [&](Cell cell) { return game.isFree(cell); };
    const auto isStart = [&, head = game.head()](Cell cell) {
        return floor.areNeighbours(cell, head) && isFree(cell);
    };
    return shortestPath(floor, goal, isStart, isFree);
}

// The neighbour with the most room. More room than the snake is long counts for nothing. Ties go to
// the one with the most walls and body beside it, which wastes least, and `noise` randomises them.
// kNoCell if there is none.
Cell roomiestNeighbour(const Game& game, int noise, Random& random) {
    const Board& board = game.board();
    std::tuple<int, int, Cell> best{-1, 0, kNoCell};
    for (const Direction direction : kDirections) {
        const Cell next = board.neighbour(game.head(), direction);
        if (!game.isFree(next)) {
            continue;
        }
        const auto isRoom = [&](Cell cell) { return game.isFree(cell) && board.isPlayable(cell); };
        const auto room = static_cast<int>(board.roomFrom(next, game.length() + 2, isRoom).size());
        const auto walls = static_cast<int>(std::ranges::count_if(kDirections, [&](Direction side) {
            return !game.isFree(board.neighbour(next, side));
        }));
        best = std::max(best, {room, 2 * walls + random.below(2 + noise), next});
    }
    return std::get<2>(best);
}

// A copy of the game, on which to try a path.
class Trial {
public:
    explicit Trial(Game game) : game_(std::move(game)) {}

    const Game& game() const { return game_; }
    const std::vector<Cell>& path() const { return path_; }

    // False, and no move, if the cell is not free.
    bool enter(Cell cell) {
        if (!game_.isFree(cell)) {
            return false;
        }
        path_.push_back(cell);
        game_.step(game_.board().directionBetween(game_.head(), cell));
        return true;
    }

    bool canCloseCircuit(const Floor& floor) const {
        return !freePathTo(game_.tail(), game_, floor).empty();
    }

private:
    Game game_;
    std::vector<Cell> path_;
};

}  // namespace

std::vector<Cell> pathToFood(const Game& game, const Floor& floor) {
    return freePathTo(game.foodCell(), game, floor);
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
std::vector<Cell> circuitThroughSnake(const Game& game, const Floor& floor,
                                      const CellArray<int>& tolls) {
    using Entry = std::pair<int, Cell>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> pending;
    CellArray<Cell> towardsTail(tolls.size());
    for (pending.emplace(0, game.tail()); !pending.empty();) {
        const auto [cost, cell] = pending.top();
        pending.pop();
        if (cell != game.tail() && floor.areNeighbours(cell, game.head())) {
            std::vector<Cell> circuit(game.body().rbegin(), game.body().rend());
            for (Cell next = cell; next != game.tail(); next = towardsTail[next]) {
                circuit.push_back(next);
            }
            return circuit;
        }
        for (const Cell next : floor.around(cell)) {
            if (game.isFree(next) && towardsTail[next] == kNoCell) {
                towardsTail[next] = cell;
                pending.emplace(cost + 1 + tolls[next], next);
            }
        }
    }
    return {};
}

Escape findEscape(const Game& game, const Floor& floor, std::span<const Cell> start,
                  Random& random) {
    Escape best;
    for (int tries = 0; tries < kEscapeTries && !best.isSafe; ++tries) {
        Trial trial(game);
        for (std::size_t at = 0; at < start.size() && trial.enter(start[at]);) {
            ++at;
        }
        bool isSafe = false;
        do {
            isSafe = trial.canCloseCircuit(floor);
        } while (!isSafe && trial.path().size() < 2 * floor.cells().size() &&
                 trial.enter(roomiestNeighbour(trial.game(), 2 * tries, random)));
        if (isSafe || trial.path().size() > best.path.size()) {
            best = {trial.path(), isSafe};
        }
    }
    return best;
}

Escape findTransfer(const Game& game, const Floor& floor, std::vector<Cell> circuit) {
    Trial approach(game);
    const auto placeOfHead = [&] { return std::ranges::find(circuit, approach.game().head()); };
    // The food may lie in the door, before the circuit.
    for (const Cell goal : {game.foodCell(), circuit.front()}) {
        const std::vector<Cell> path = freePathTo(goal, approach.game(), floor);
        for (std::size_t at = 0; at < path.size() && placeOfHead() == circuit.end(); ++at) {
            approach.enter(path[at]);
        }
    }
    for (int way = 0; way < 2 && placeOfHead() != circuit.end(); ++way) {
        std::ranges::reverse(circuit);
        std::ranges::rotate(circuit, placeOfHead() + 1);
        Trial trial = approach;
        if (std::ranges::all_of(circuit, [&](Cell cell) { return trial.enter(cell); }) &&
            trial.game().length() > game.length() && trial.canCloseCircuit(floor)) {
            return {trial.path(), true};
        }
    }
    return {};
}

}  // namespace snake
