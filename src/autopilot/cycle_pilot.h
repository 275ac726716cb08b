#pragma once

#include "autopilot/pilot.h"
#include "levels/tour/circuit.h"

namespace snake {

// The baseline: it follows one fixed circuit. On a tour it never loses, and is very slow.
//
// A snake may start anywhere, so first it must join the circuit. It may go round either way, and
// so can step aside from a food that it is not yet safe to eat. With food on both sides, it
// bends the circuit to pass through itself.
class CyclePilot final : public Pilot {
public:
    CyclePilot(const Board& board, Circuit circuit);

    std::optional<Direction> chooseMove(const Round& round) override;
    std::vector<Cell> plannedRoute(const Round& round) override;

    // Whether the whole snake lies along the circuit. If so, the circuit now runs the snake's way.
    bool tryToJoin(const Round& round);
    // Whether a new snake is sure to join it, even if its every move is a meal. The round must have
    // no food yet.
    bool joinsAmongFoods(const Round& round) &&;
    const Circuit& circuit() const { return circuit_; }
    // A cell of the circuit, or its spare if that has the food.
    Cell foodOrCell(Cell cell, const Round& round) const;

private:
    void numberCells();
    Cell cellAfter(Cell cell, int moves) const;
    bool liesAlong(const Round& round, int forward) const;
    bool isBetweenFoods(const Round& round) const;
    void bendThrough(const Round& round, int mostTries);
    std::optional<Direction> joiningMove(const Round& round) const;

    static constexpr int kOffTheCircuit = -1;

    Circuit circuit_;
    CellArray<int> place_;  // in the circuit; a spare has that of the cell it replaces
    bool hasJoined_ = false;
};

// The move to a cell beside the head. Nothing if there is none, or it would be fatal.
std::optional<Direction> moveTo(Cell cell, const Round& round);

}  // namespace snake
