#pragma once

#include <functional>
#include <memory>

#include "autopilot/bfs_pilot.h"
#include "play/campaign.h"

namespace snake {

// Lets `bfs` play until the game is over, the condition holds, or the pilot has circled too long.
inline void pilotUntil(Campaign& campaign, const std::function<bool()>& isDone) {
    constexpr std::size_t kMostMoves = 10'000;
    auto pilot = std::make_unique<BfsPilot>(campaign.game().board());
    while (!campaign.isOver() && !isDone() && campaign.moves().size() < kMostMoves) {
        if (campaign.isAtBreak()) {
            campaign.goOn();
            pilot = std::make_unique<BfsPilot>(campaign.game().board());
        } else {
            campaign.step(pilot->chooseMove(campaign.game()).value_or(campaign.game().heading()));
        }
    }
}

inline Campaign wonCampaign(Seed seed) {
    Campaign campaign(seed);
    pilotUntil(campaign, [] { return false; });
    return campaign;
}

}  // namespace snake
