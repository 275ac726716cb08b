#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "levels/tour/floor.h"
#include "levels/tour/work_meter.h"

namespace snake {

// A proof that a floor has no tour. A tour never passes through a portal.
struct Obstacle {
    enum class Kind : std::uint8_t {
        beyondPortals,     // only portals lead from the first cell to `place`
        endsAtPortal,      // without portals, `place` is the tip of a dead end
        unequalColours,    // a tour changes colour with every move; `place` has the commoner one
        cutCell,           // `place` is the only way between two parts, and a tour must come back
        threeForcedMoves,  // three neighbours of `place` can be visited only by way of it
        tooFewWays,        // the forced moves leave `place` without a way in and another way out
        forcedShortLoop,   // the forced moves close a loop through `place` that leaves cells out
        noLoopCover,       // not even several loops can cover the floor; `place` is one left over
        everyWayTried,     // a complete search found none
    };

    Kind kind = Kind::everyWayTried;
    Cell place = kNoCell;  // for all kinds but everyWayTried
    int moreCells = 0;     // for unequalColours: the cells of each chessboard colour
    int fewerCells = 0;
};

// The others assume that this one finds no obstacle.
std::optional<Obstacle> findNeedOfPortals(const Floor& floor);
std::optional<Obstacle> findUnequalColours(const Floor& floor);
std::optional<Obstacle> findCutCell(const Floor& floor);
std::optional<Obstacle> findUncoverableCell(const Floor& floor, WorkMeter& work);

// The rest is in forced_moves.cpp.

// Constraint propagation: a cell with only two ways must use both, a cell that uses two
// can use no third, and no loop may close early. Returns the contradiction, if that leads to one.
std::optional<Obstacle> findForcedContradiction(const Floor& floor);

// The same, with backtracking wherever it settles nothing more. It gives up on all but small or
// tight floors.
struct CompleteSearch {
    bool gaveUp = false;
    std::vector<Cell> tour{};  // empty if there is none, or it gave up
};
CompleteSearch searchCompletely(const Floor& floor, WorkMeter& work);

}  // namespace snake
