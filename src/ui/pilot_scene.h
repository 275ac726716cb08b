#pragma once

#include "autopilot/pilot_run.h"
#include "ui/game_scene.h"

namespace snake {

// The computer's game.
class PilotScene final : public GameScene {
public:
    PilotScene(Round round, const PilotKind& kind, Pace& pace, const Preferences& preferences)
        : GameScene(std::move(round), pace, preferences),
          name_(kind.name),
          run_(kind, game().board()) {}

private:
    Player& player() override { return run_; }

    Panel panel() const override {
        Panel panel = spectatorPanel("Pilot: " + name_);
        if (round_.isOver() && run_.resultOf(round_) == PilotRun::Result::stalled) {
            panel.status = "Stalled";
            panel.note = "It is circling";
        } else if (round_.isOver() && !round_.isWon()) {
            panel.note = "No safe move";
        }
        return panel;
    }

    std::string name_;
    PilotRun run_;
};

}  // namespace snake
