#pragma once

#include <optional>

#include "autopilot/floor.h"
#include "rules/duel.h"

namespace snake {

// How a board divides between two snakes. A cell belongs to the one whose head can be there first.
struct Territory {
    struct Claim {
        Side side;
        int moves;
    };

    Both<int> cells{};
    // It would fill its cells before any body round them had moved out of the way.
    Both<bool> isShutIn{};
    std::optional<Claim> food{};
};

// Divides a board between the heads. It runs many times a move, so it keeps its arrays.
class Voronoi {
public:
    // On a larger board it stops after about this many cells, the nearest to the heads.
    static constexpr int kMostCells = 1200;

    explicit Voronoi(const Board& board);

    // A cell that both reach at once goes to `winsTies`.
    Territory divide(const Duel& duel, Side winsTies);

private:
    int spread(CellArray<Cell>& claimed, int frontier, int end, int move);
    void markBodies(const Duel& duel);
    bool hasWayOut(Side side, int cells) const;

    Floor floor_;
    CellArray<int> opensAt_;         // the first move that may enter a cell
    Both<CellArray<Cell>> claimed_;  // the head, and then nearest first
};

}  // namespace snake
