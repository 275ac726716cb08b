// Finds a tour: a circuit through every playable cell. A snake that follows one fills the board.
// Read:
//   cycle_cover.h   disjoint cycles, and the changes that join them into one
//   hill_climber.h  one run of such changes, at random
//   tour.cpp        the search for a long circuit, from several starts
//   two_factor.h    cycles that cover the whole floor: a start for the search, or a proof
//   obstacle.h      proofs that there is no tour, and a complete search for small floors
//   patching.h      the last search, which joins such cycles on a floor of any size
#pragma once

#include <optional>

#include "levels/tour/circuit.h"
#include "levels/tour/obstacle.h"
#include "levels/tour/work_meter.h"

namespace snake {

struct TourVerdict {
    enum class Answer : std::uint8_t { found, none, unknown };

    Answer answer = Answer::unknown;
    std::optional<Obstacle> obstacle{};  // if the answer is `none`
    Circuit circuit{};                   // the tour, or else the longest circuit found
    bool isSureToWin = false;            // see circuit.h
};

// A verdict of `found` or `none` is proved, and is the same on every system.
TourVerdict findTour(const Board& board, const OnProgress& progress = {});

// The circuit for a pilot. It is sure to win whenever findTour says so, and crosses no open edge if
// it need not. The planner's streets still add forks across open edges.
Circuit findCircuit(const Board& board, WorkMeter& work);
Circuit findCircuit(const Board& board);

}  // namespace snake
