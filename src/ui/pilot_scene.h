#pragma once

#include "play/pilot_run.h"
#include "ui/game_scene.h"

namespace snake {

// The computer's game. Whether its plan is shown is the caller's, for that outlasts a restart.
class PilotScene final : public GameScene {
public:
    PilotScene(SoloGame solo, const PilotKind& kind, Pace& pace, bool& showsPlan,
               const Preferences& preferences);

    bool handle(Event event, Command command) override;
    void draw(Frame& frame) override;

private:
    Player& player() override { return run_; }
    Panel panel() const override;

    bool isBlank(Cell cell) const { return game().isFree(cell) && cell != game().food(); }
    void drawStreets(Frame& frame, const StreetMap& streets) const;

    const PilotKind& kind_;
    PilotRun run_;
    bool& showsPlan_;
};

}  // namespace snake
