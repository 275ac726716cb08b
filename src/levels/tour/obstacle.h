#pragma once

#include <cstdint>
#include <optional>

#include "levels/tour/floor.h"
#include "levels/tour/work_meter.h"

namespace snake {

// A proof that a floor has no tour.
struct Obstacle {
    enum class Kind : std::uint8_t {
        unequalColours,    // a tour changes colour with every move; `place` has the commoner
        cutCell,           // `place` is the only way between two parts, and a tour must come back
        threeForcedMoves,  // three neighbours of `place` can be visited only by way of it
        tooFewWays,        // the forced moves leave `place` without a way in and another way out
        forcedShortLoop,   // the forced moves close a loop through `place` that leaves cells out
        noLoopCover,       // not even several loops can cover the floor; `place` is one left over
        everyWayTried,     // a complete search found none
    };

    Kind kind = Kind::everyWayTried;
    Cell place = kNoCell;  // for all but the last kind
    int moreCells = 0;     // for the first: the cells of each chessboard colour
    int fewerCells = 0;
};

std::optional<Obstacle> findUnequalColours(const Floor& floor);
std::optional<Obstacle> findCutCell(const Floor& floor);
std::optional<Obstacle> findUncoverableCell(const Floor& floor, WorkMeter& work);

}  // namespace snake
