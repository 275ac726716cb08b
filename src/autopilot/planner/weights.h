// The weights of the evaluation. They are rounded from self-play, with tests/tools/fit_weights.cpp
// and seeds from 1,000,000 up. None of them bears on safety.
#pragma once

#include <array>
#include <cstdint>

namespace snake {

// Costs are in hundredths of a move.
enum class Weight : std::uint8_t {
    lane,       // a new lane
    busyLane,   // more for a lane, for each mean traffic by which its fork is busier than the mean
    busyBody,   // less for a new body cell, likewise
    laneCurve,  // in hundredths: how much slower than its life a lane's cost runs out
    optimisticOutlook,   // a move of the mean distance to the next food, if rings could be closed
                         // freely
    pessimisticOutlook,  // the same, if each ring had to be waited for
    nearWait,            // the difference of those two, close to the head
    mostSlack,           // in moves: how much longer than the shortest a route may be
};

// For each weight, its values on an empty, a half full and a full board.
using WeightTable = std::array<std::array<int, 3>, 8>;

// A board's size goes by its mean trip, and a board between these two gets weights in between.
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
