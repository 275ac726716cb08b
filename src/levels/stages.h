#pragma once

#include <span>
#include <string_view>

#include "rules/board.h"

namespace snake {

inline constexpr int kStageCount = 10;
// The `rules` under which their scores are kept.
inline constexpr std::string_view kStagesRules = "stages";

struct Stage {
    std::string_view name;
    int foods;   // to eat before the next stage
    int speed;   // in moves a second
    int growth;  // in cells for each food
    std::string_view picture;

    Layout layout() const;
};

// The easiest first. All have one size.
std::span<const Stage> allStages();

}  // namespace snake
