// Paths through the free cells, for a snake that has no circuit to keep to.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "base/random.h"
#include "levels/tour/floor.h"
#include "rules/round.h"

namespace snake {

// The cells of a shortest path, with the body as it lies now. Empty if there is none.
std::vector<Cell> pathToFood(const Round& round, const Floor& floor);

// The cells of the shortest circuit through `food` and its nth neighbour, ignoring the snake. Empty
// if there is none.
std::vector<Cell> shortCircuitThrough(Cell food, const Floor& floor, std::size_t neighbour);

// The snake from its tail on, and the cheapest path back, where a cell costs 1 plus its toll. Empty
// if there is none.
std::vector<Cell> circuitThroughSnake(const Round& round, const Floor& floor,
                                      const CellArray<int>& tolls);

struct Escape {
    std::vector<Cell> path{};
    bool isSafe = false;  // It ends where the snake can close a circuit.
};

// Tries several paths that begin with `start`, or as much of it as is free, and then wander through
// the largest space. Returns the first safe one, or else the longest.
Escape findEscape(const Round& round, const Floor& floor, std::span<const Cell> start,
                  Random& random);

// A path that takes the food and moves the snake onto another circuit, as in the next room. It is
// empty, and not safe, if the snake would be in its own way.
Escape findTransfer(const Round& round, const Floor& floor, std::vector<Cell> circuit);

}  // namespace snake
