#include "levels/tour/circuit.h"

namespace snake {

void findSpares(const Floor& floor, Circuit& circuit) {
    circuit.spares.clear();
    CellArray<std::uint8_t> isServed(floor.mapSize().area());
    isServed[kNoCell] = 1;
    for (const Cell cell : circuit.cells) {
        isServed[cell] = 1;
    }
    // A spare needs the cells before and after its twin, so these may not be twins themselves.
    CellArray<std::uint8_t> isTwin(floor.mapSize().area());
    const std::size_t size = circuit.cells.size();
    for (std::size_t at = 0; at < size; ++at) {
        const Cell before = circuit.cells[at];
        const Cell twin = circuit.cells[(at + 1) % size];
        const Cell after = circuit.cells[(at + 2) % size];
        for (const Cell cell : floor.around(before)) {
            if (isServed[cell] == 0 && floor.areNeighbours(cell, after) &&
                isTwin[before] + isTwin[twin] + isTwin[after] == 0) {
                circuit.spares.push_back({cell, twin});
                isServed[cell] = isTwin[twin] = 1;
            }
        }
    }
}

bool isSureToWin(const Board& board, const Circuit& circuit) {
    const auto cells = std::ssize(board.playableCells());
    const auto leftOut = cells - circuit.size();
    return leftOut <= cells % 2 && leftOut == std::ssize(circuit.spares);
}

}  // namespace snake
