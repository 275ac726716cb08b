#pragma once

#include <cstdint>
#include <vector>

#include "levels/tour/floor.h"

namespace snake {

// A closed path that meets no cell twice. One that visits the whole floor is a tour.
struct Circuit {
    // A cell off the circuit that can stand in for one on it, its twin, when the food lies there:
    //
    //     . > twin       Both lie beside the cell before the twin, and the cell after it.
    //          v
    //   spare  .
    struct Spare {
        Cell cell;
        Cell twin;
    };

    int size() const { return static_cast<int>(cells.size()); }

    std::vector<Cell> cells{};
    std::vector<Spare> spares{};
    std::vector<Cell> crossings{};  // the squares where the planner's streets should fork
};

// Makes a spare of each cell off the circuit that can be one.
void findSpares(const Floor& floor, Circuit& circuit);

// Whether a snake that keeps to the circuit can eat any food, until it is long enough to win.
bool isSureToWin(const Board& board, const Circuit& circuit);

}  // namespace snake
