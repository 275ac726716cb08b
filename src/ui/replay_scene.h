#pragma once

#include <algorithm>

#include "game/replay.h"
#include "ui/game_scene.h"

namespace snake {

// A recorded game, played again.
class ReplayScene final : public GameScene {
public:
    ReplayScene(Replay& replay, Pace& pace, const Preferences& preferences)
        : GameScene(replay.roundAfter(0), pace, preferences), replay_(replay) {}

private:
    Player& player() override { return replay_; }

    Panel panel() const override {
        Panel panel = spectatorPanel("Replay");
        panel.seed = replay_.recording().seed;
        const bool canMove = std::ranges::any_of(kDirections, [&](Direction direction) {
            return game().isFree(game().board().neighbour(game().head(), direction));
        });
        if (round_.isOver() && canMove && !game().isOver() && !round_.isWon()) {
            panel.status = "End of recording";
        }
        return panel;
    }

    Replay& replay_;
};

}  // namespace snake
