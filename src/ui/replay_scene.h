#pragma once

#include "play/replay.h"
#include "ui/game_scene.h"

namespace snake {

// A recorded game, played again, with keys to wind it back and on.
class ReplayScene final : public GameScene {
public:
    ReplayScene(Replay& replay, Pace& pace, const Preferences& preferences)
        : GameScene(replay.gameAfter(0), pace, preferences), replay_(replay) {}

    bool handle(Event event, Command command) override;
    void step() override;
    void draw(Frame& frame) override;

    // Makes the seek that is still to be made. Call it before the game is read.
    void catchUp();

private:
    Player& player() override { return replay_; }
    Panel panel() const override;
    std::string howItEnded() const;

    Replay& replay_;
    // A seek can take as long as a frame, so keys that come together are added up first.
    std::optional<std::int64_t> wantedMove_;
};

}  // namespace snake
