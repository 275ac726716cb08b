// Every tuned constant of the planner. None of them bears on safety. They were chosen on 30x30 with
// seeds from 1,000,000 up. All arithmetic is in integers, so a seed gives one game on every system.
#pragma once

namespace snake::tuning {

// What an open lane that lasts the snake's whole length is worth, in hundredths of a move. It rises
// as the board fills: with room to spare, a tidy body matters little.
inline constexpr int kLaneCostWhenEmpty = 130;
inline constexpr int kLaneCostWhenFull = 330;

// What a move of the mean distance to the next food is worth, in hundredths of a move. It rises
// likewise, and is above 100 because a board that is easy to cross stays so for several meals.
inline constexpr int kOutlookCostWhenEmpty = 60;
inline constexpr int kOutlookCostWhenFull = 240;

// The outlook counts no cell as further off than the number of cells over this.
inline constexpr int kOutlookLimitDivisor = 3;

// After the first route reaches the food, the search goes on for this many moves more, to find
// tidier ones: a least number, one more for every few cells of the snake, and a most.
inline constexpr int kLeastSlack = 8;
inline constexpr int kLengthPerSlack = 3;
inline constexpr int kMostSlack = 52;

// When the food is overdue, the new guess is later by the moves so far over this.
inline constexpr int kLateArrivalDivisor = 4;

// A route's own partner cell was typically passed this many moves ago.
inline constexpr int kOwnPartnerAge = 6;

// Work for one food, each divided by the board's cells: how many routes grow side by side, and how
// many finished ones have their outlook measured. On 30x30, neither limit is reached.
inline constexpr int kRouteBudget = 600'000;
inline constexpr int kOutlookBudget = 30'000;

// A search that has taken this many steps in all goes on with its best route alone.
inline constexpr int kStepBudget = 80'000;

// When routes must be dropped, a move still to go counts as this many hundredths of one made, for
// it will open lanes too.
inline constexpr int kMoveToGoCost = 300;

// Streets among walls are annealed towards many forks and few dominoes. The heat is the loss that
// is accepted one time in two, and falls by the extra over a run.
inline constexpr int kForkWorth = 100;
inline constexpr int kDominoCost = 60;
inline constexpr int kLeastHeat = 8;
inline constexpr int kExtraHeat = 30;

// A run passes over the floor as often as the budget over its cells allows, within these limits.
inline constexpr int kDesignBudget = 800'000;
inline constexpr int kLeastSweeps = 20;
inline constexpr int kMostSweeps = 400;

// Street maps are compared by the distances from about this many cells.
inline constexpr int kTravelSamples = 64;

}  // namespace snake::tuning
