#include "autopilot/planner/free_paths.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "rules/breadth_first_search.h"

namespace snake {
namespace {

constexpr int kEscapeTries = 6;

// Breadth first from `goal`. The tail's cell is fatal, so a path there needs a free cell before it.
std::vector<Cell> freePathTo(Cell goal, const Game& game, const Floor& floor) {
    CellArray<Cell> towardsGoal(floor.mapSize().area());
    std::vector<Cell> path;
    BreadthFirstSearch(towardsGoal.size()).run(goal, [&](Cell cell, auto enter) {
        for (const Cell next : floor.around(cell)) {
            if (next == game.head() && game.isFree(cell)) {
                path.push_back(cell);
                return false;
            }
            if (game.isFree(next) && enter(next)) {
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

// The neighbour with the most room, up to all that the snake needs. Ties go to the one with the
// most walls and body beside it, which wastes least, and `noise` randomises them. kNoCell if there
// is none.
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

}  // namespace

std::vector<Cell> pathToFood(const Game& game, const Floor& floor) {
    return freePathTo(game.foodCell(), game, floor);
}

std::vector<Cell> circuitThroughSnake(const Game& game, const Floor& floor) {
    std::vector<Cell> circuit = freePathTo(game.tail(), game, floor);
    if (!circuit.empty()) {
        circuit.pop_back();
        circuit.insert(circuit.begin(), game.body().rbegin(), game.body().rend());
    }
    return circuit;
}

Escape findEscape(const Game& game, const Floor& floor, std::span<const Cell> start,
                  Random& random) {
    Escape best;
    for (int tries = 0; tries < kEscapeTries && !best.isSafe; ++tries) {
        Escape escape;
        Game trial = game;
        const auto enter = [&](Cell cell) {
            if (trial.isFree(cell)) {
                escape.path.push_back(cell);
                trial.step(trial.board().directionBetween(trial.head(), cell));
            }
            return trial.head() == cell;
        };
        for (std::size_t at = 0; at < start.size() && enter(start[at]);) {
            ++at;
        }
        do {
            escape.isSafe = !freePathTo(trial.tail(), trial, floor).empty();
        } while (!escape.isSafe && escape.path.size() < 2 * floor.cells().size() &&
                 enter(roomiestNeighbour(trial, 2 * tries, random)));
        if (escape.isSafe || escape.path.size() > best.path.size()) {
            best = std::move(escape);
        }
    }
    return best;
}

}  // namespace snake
