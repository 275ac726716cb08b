// The planner's limits and rules of thumb. None of them bears on safety. All arithmetic is in
// integers, so a seed gives one game on every system.
#pragma once

namespace snake::tuning {

// A wait counts as close to the head within this many hundredths of the mean trip.
inline constexpr int kNearInTrips = 140;

// The outlook counts no cell as further off than the number of cells over this.
inline constexpr int kOutlookLimitDivisor = 3;

// After the first route reaches the food, the search goes on for some moves more, to find cheaper
// ones: a least number, and one more for every few cells of the snake, up to Weight::mostSlack.
inline constexpr int kLeastSlack = 8;
inline constexpr int kLengthPerSlack = 3;

// When no route has arrived by the move expected, the new guess is later by the moves so far over
// this.
inline constexpr int kLateArrivalDivisor = 4;

// A route's own partner cell was typically passed this many moves ago.
inline constexpr int kOwnPartnerAge = 6;

// Work for one food, each divided by the board's cells: how many routes are in the beam, and how
// many finished ones have their outlook measured. On 30x30, neither limit is reached.
inline constexpr int kRouteBudget = 600'000;
inline constexpr int kOutlookBudget = 30'000;

// Beyond the few routes that are best without it, an outlook hardly ever changes the choice.
inline constexpr int kMostOutlooks = 7;

// A search that has taken this many steps in all goes on with its best route alone.
inline constexpr int kStepBudget = 80'000;

// When routes must be dropped, a move still to go counts as this many hundredths of one made, for
// it will open lanes too.
inline constexpr int kMoveToGoCost = 300;

// Streets among walls are annealed towards many forks and few dominoes. The temperature is the loss
// that is accepted one time in two, and falls by the extra over a run.
inline constexpr int kForkValue = 100;
inline constexpr int kDominoCost = 35;
inline constexpr int kLeastTemperature = 8;
inline constexpr int kExtraTemperature = 30;

// A run passes over the floor as often as the budget over its cells allows, within these limits.
inline constexpr int kDesignBudget = 800'000;
inline constexpr int kLeastSweeps = 20;
inline constexpr int kMostSweeps = 400;

// Traffic is measured from about this many stops, unless there are too many to afford that.
inline constexpr int kTrafficSamples = 128;
inline constexpr int kMostStopsForTraffic = 40'000;

}  // namespace snake::tuning
