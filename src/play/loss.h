#pragma once

#include <string_view>

#include "play/live_game.h"

namespace snake {

// The causes of a crash, as the bench prints them.
struct Loss {
    static constexpr std::string_view kWall = "wall";
    static constexpr std::string_view kOwnBody = "own body";
    static constexpr std::string_view kRival = "rival";  // its body or its head
    static constexpr std::string_view kTurningBack = "turning back";
};

// What this snake ran into in the present round. Empty if it has not crashed.
std::string_view causeOfLoss(const LiveGame& game, Side side);

}  // namespace snake
