#pragma once

#include <string_view>

#include "base/random.h"
#include "rules/board.h"

namespace snake {

inline constexpr int kStageCount = 10;

inline constexpr Size kStageSize{28, 20};

struct Stage {
    std::string_view name;
    int foods;   // that clear it
    int speed;   // in moves a second
    int growth;  // in cells a food
    Layout layout{};
};

// One of the ten, from 1. The easiest is first.
Stage drawnStage(int number);

// Speed, walls and growth rise with the number. Every third has open edges.
Stage endlessStage(int number, Seed seed);

}  // namespace snake
