// Paths through the free cells, for a snake that has no circuit to keep to.
#pragma once

#include <span>
#include <vector>

#include "autopilot/floor.h"
#include "base/random.h"
#include "rules/game.h"

namespace snake {

// The cells of a shortest path, with the body as it lies now. Empty if there is none.
std::vector<Cell> pathToFood(const Game& game, const Floor& floor);

// The snake from its tail on, and the shortest path back. Empty if there is none.
std::vector<Cell> circuitThroughSnake(const Game& game, const Floor& floor);

struct Escape {
    std::vector<Cell> path{};
    bool isSafe = false;  // It ends where the snake can close a circuit.
};

// Tries several paths that begin with `start`, or as much of it as is free, and then wander through
// the largest space. Returns the first safe one, or else the longest.
Escape findEscape(const Game& game, const Floor& floor, std::span<const Cell> start,
                  Random& random);

}  // namespace snake
