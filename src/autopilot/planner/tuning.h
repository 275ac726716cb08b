// The planner's limits, rules of thumb and weights. None of them bears on safety. All arithmetic is
// in integers, so a seed gives one game on every system.
#pragma once

#include <array>
#include <cstdint>

namespace snake {
namespace tuning {

// A cell counts as near the head within this many hundredths of the mean trip between two cells.
inline constexpr int kNearInTrips = 140;

// The outlook counts no cell as further off than the number of cells divided by this.
inline constexpr int kOutlookLimitDivisor = 3;

// After the first route reaches the food, the search goes on for some moves more, to find cheaper
// ones: a least number, and one more for every few cells of the snake, up to Weight::mostSlack.
inline constexpr int kLeastSlack = 8;
inline constexpr int kLengthPerSlack = 3;

// When no route has arrived by the expected move, the new guess is move + move / this.
inline constexpr int kLateArrivalDivisor = 4;

// A partner cell on the route itself is assumed to have been passed this many moves ago.
inline constexpr int kOwnPartnerAge = 6;

// Divided by the board's cells, these give how many routes are in the beam, and how many
// finished ones have their outlook measured. On 30x30, neither limit is reached.
inline constexpr int kRouteBudget = 600'000;
inline constexpr int kOutlookBudget = 30'000;

// The outlook hardly ever favours a route that is not among the best few without it.
inline constexpr int kMostOutlooks = 7;

// A search that has taken this many steps in all goes on with its best route alone.
inline constexpr int kStepBudget = 80'000;

// When routes must be dropped, a move still to go counts as this many hundredths of one made, for
// it will make lanes too.
inline constexpr int kMoveToGoCost = 300;

// Streets among walls are annealed towards many forks and few blocks or corners of two cells. The
// temperature is the loss that is accepted one time in two, and falls by the extra over a run.
inline constexpr int kForkValue = 100;
inline constexpr int kTwoCellCost = 35;
inline constexpr int kLeastTemperature = 8;
inline constexpr int kExtraTemperature = 30;

// A run passes over the floor as many times as the budget divided by its cells, within these
// limits.
inline constexpr int kDesignBudget = 800'000;
inline constexpr int kLeastSweeps = 20;
inline constexpr int kMostSweeps = 400;

// Traffic is measured from about this many stops, unless there are too many to afford that.
inline constexpr int kTrafficSamples = 128;
inline constexpr int kMostStopsForTraffic = 40'000;

}  // namespace tuning

// The weights of the evaluation. They are rounded from self-play, with tests/tools/fit_weights.cpp
// and seeds from 1,000,000 up. Costs are in hundredths of a move.
enum class Weight : std::uint8_t {
    lane,       // a new lane
    busyLane,   // added to a lane, times its fork's traffic above the mean
    busyBody,   // taken off for a new body cell, times its traffic above the mean
    laneCurve,  // in hundredths: how far a lane's cost lies above a straight line in its life
    optimisticOutlook,   // each move of the mean distance to the next food, ignoring rings
    pessimisticOutlook,  // the same, waiting for each ring to open
    nearWait,            // the difference of those two, for cells near the head
    mostSlack,           // in moves: how much longer than the shortest a route may be
};

// For each weight, its values on an empty, a half full and a full board.
using WeightTable = std::array<std::array<int, 3>, 8>;

// Boards are sized by their mean trip. Between the two sizes, the weights are interpolated.
struct Weights {
    static constexpr int kSmallTrip = 800;   // about 10x10, in hundredths of a move
    static constexpr int kLargeTrip = 2150;  // about 30x30

    WeightTable onSmall;
    WeightTable onLarge;
    WeightTable onSmallTorus;  // in place of the first, where the streets cross both pairs of edges
};

// Fitted on 10x10 and, for the large end, on 22x22, and on 15x15 with open edges. They serve among
// walls too.
inline constexpr Weights kWeights{
    .onSmall = {{
        {110, 140, 90},
        {50, 83, 80},
        {28, 44, 65},
        {20, 38, 180},
        {30, 75, 70},
        {22, 20, 100},
        {8, 40, 12},
        {8, 18, 32},
    }},
    .onLarge = {{
        {70, 300, 340},
        {75, 270, 200},
        {20, 130, 135},
        {10, 40, 140},
        {20, 115, 125},
        {15, 65, 95},
        {15, 55, 55},
        {36, 56, 40},
    }},
    .onSmallTorus = {{
        {63, 160, 100},
        {5, 135, 82},
        {20, 15, 66},
        {125, 45, 155},
        {16, 62, 60},
        {40, 55, 66},
        {14, 20, 10},
        {12, 14, 23},
    }},
};

}  // namespace snake
