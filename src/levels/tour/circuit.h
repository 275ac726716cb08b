#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "levels/tour/floor.h"

namespace snake {

// A closed path that meets no cell twice. One that visits the whole floor is a tour.
struct Circuit {
    // A cell off the circuit that can replace one on it, the original, when the food lies there:
    //
    //     . > original     Both lie beside the cell before the original, and the cell after it.
    //           v
    //   spare   .
    struct Spare {
        Cell cell;
        Cell original;
    };

    int size() const { return static_cast<int>(cells.size()); }

    std::vector<Cell> cells{};
    std::vector<Spare> spares{};
    std::vector<Cell> crossings{};  // the squares where the planner's streets should fork
};

// Makes a spare of each cell off the circuit that can be one.
inline void findSpares(const Floor& floor, Circuit& circuit) {
    circuit.spares.clear();
    CellArray<std::uint8_t> isServed(floor.mapSize().area());
    isServed[kNoCell] = 1;
    for (const Cell cell : circuit.cells) {
        isServed[cell] = 1;
    }
    // A spare needs the cells before and after its original, so those may have no spares.
    CellArray<std::uint8_t> hasSpare(floor.mapSize().area());
    const std::size_t size = circuit.cells.size();
    for (std::size_t at = 0; at < size; ++at) {
        const Cell before = circuit.cells[at];
        const Cell original = circuit.cells[(at + 1) % size];
        const Cell after = circuit.cells[(at + 2) % size];
        for (const Cell cell : floor.around(before)) {
            if (isServed[cell] == 0 && floor.areNeighbours(cell, after) &&
                hasSpare[before] + hasSpare[original] + hasSpare[after] == 0) {
                circuit.spares.push_back({cell, original});
                isServed[cell] = hasSpare[original] = 1;
            }
        }
    }
}

// Whether a snake that keeps to the circuit can eat any food, until it is long enough to win. That
// takes a tour or, if the number of cells is odd, a circuit that leaves out just one spare.
inline bool isSureToWin(const Board& board, const Circuit& circuit) {
    const auto cells = std::ssize(board.playableCells());
    const auto leftOut = cells - circuit.size();
    return leftOut <= cells % 2 && leftOut == std::ssize(circuit.spares);
}

}  // namespace snake
