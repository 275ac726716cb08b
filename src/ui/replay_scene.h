#pragma once

#include <algorithm>

#include "ui/game_scene.h"

namespace snake {

// A recorded game, played again.
class ReplayScene final : public GameScene {
public:
    ReplayScene(const Recording& recording, Pace& pace, bool wide)
        : GameScene(Round(recording), pace, wide), seed_(recording.seed), player_(recording) {}

private:
    Player& player() override { return player_; }

    Panel panel() const override {
        Panel panel = spectatorPanel("Replay");
        panel.seed = seed_;
        const bool canMove = std::ranges::any_of(kDirections, [&](Direction direction) {
            return game().isFree(game().board().neighbour(game().head(), direction));
        });
        if (round_.isOver() && canMove && !game().isOver() && !round_.isWon()) {
            panel.status = "End of recording";
        }
        return panel;
    }

    std::optional<Seed> seed_;
    RecordedPlayer player_;
};

}  // namespace snake
