#include "autopilot/planner/clearing.h"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <vector>

#include "rules/breadth_first_search.h"

namespace snake {
namespace {

// After a lap with no tolls come some that clear a short circuit through the food, which suits a
// corridor. Then come some that clear a growing area round it, which suits a door. Then it repeats.
constexpr int kCircuitLaps = 3;
constexpr int kAreaLaps = 4;
constexpr int kCircuitToll = 50;
constexpr int kAreaPerLap = 18;  // in hundredths of the slack

// The shortest cycle through `food` and its nth neighbour, ignoring the snake. Empty if there is
// none.
std::vector<Cell> shortCircuitThrough(Cell food, const Floor& floor, std::size_t neighbour) {
    std::vector<Cell> neighbours;
    std::ranges::remove_copy(floor.around(food), std::back_inserter(neighbours), kNoCell);
    const Cell first = neighbours[neighbour % neighbours.size()];
    CellArray<Cell> before(floor.mapSize().area());
    std::vector<Cell> circuit;
    BreadthFirstSearch(before.size()).run(first, [&](Cell cell, auto enter) {
        if (cell != first && floor.areNeighbours(cell, food)) {
            circuit = {food, cell};
            return false;
        }
        for (const Cell next : floor.around(cell)) {
            if (next != food && enter(next)) {
                before[next] = cell;
            }
        }
        return true;
    });
    while (!circuit.empty() && circuit.back() != first) {
        circuit.push_back(before[circuit.back()]);
    }
    return circuit;
}

}  // namespace

CellArray<int> tollsNearFood(const Game& game, const Floor& floor, int laps, int slack) {
    constexpr int kLapsPerRound = 1 + kCircuitLaps + kAreaLaps;
    const int lap = laps % kLapsPerRound;
    CellArray<int> tolls(floor.mapSize().area());
    if (lap > kCircuitLaps) {
        const Board& board = game.board();
        const auto isPlayable = [&](Cell cell) { return board.isPlayable(cell); };
        const std::vector<Cell> area = board.roomFrom(
            game.foodCell(), slack * (lap - kCircuitLaps) * kAreaPerLap / 100, isPlayable);
        auto toll = static_cast<int>(area.size());
        for (const Cell cell : area) {
            tolls[cell] = toll--;
        }
    } else if (lap > 0) {
        const auto round = static_cast<std::size_t>(laps / kLapsPerRound);
        for (const Cell cell : shortCircuitThrough(game.foodCell(), floor, round)) {
            tolls[cell] = kCircuitToll;
        }
    }
    return tolls;
}

}  // namespace snake
