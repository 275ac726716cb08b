#pragma once

#include "autopilot/pilot_run.h"
#include "ui/game_scene.h"

namespace snake {

// The computer's game.
class PilotScene final : public GameScene {
public:
    PilotScene(Round round, const PilotKind& kind, Pace& pace, const Preferences& preferences)
        : GameScene(std::move(round), pace, preferences), kind_(kind), run_(kind, game().board()) {}

private:
    Player& player() override { return run_; }

    Panel panel() const override {
        Panel panel = spectatorPanel("Pilot: " + std::string(kind_.name));
        if (round_.isOver() && run_.resultOf(round_) == PilotRun::Result::stalled) {
            panel.status = "Stalled";
            panel.note = "It is circling";
        } else if (round_.isOver() && !round_.isWon()) {
            panel.note = "No safe move";
        } else if (!round_.isOver() && !kind_.needsTour) {
            panel.note = "No guarantee";
        }
        return panel;
    }

    const PilotKind& kind_;
    PilotRun run_;
};

}  // namespace snake
