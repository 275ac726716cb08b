#pragma once

#include "play/replay.h"
#include "ui/board/board_scene.h"

namespace snake {

// A recorded game of any kind, played again, with keys to go back and on.
class ReplayScene final : public BoardScene {
public:
    ReplayScene(Replay& replay, Pace& pace, const Preferences& preferences)
        : BoardScene(pace, preferences), replay_(replay) {}

    bool handle(Event event, Command command) override;
    std::optional<int> speed() const override;
    void step() override;
    void draw(Frame& frame) override;

    // Makes the seek that is still to be made. Call it before the game is read.
    void catchUp() { replay_.seek(wanted_); }

private:
    const LiveGame& game() const override { return replay_.game(); }
    bool isOver() const override { return wanted_ == replay_.lastMoment(); }
    Panel panel() const override;
    std::optional<std::int64_t> momentAfter(Command command) const;

    Replay& replay_;
    // A seek can take as long as a frame, so keys that come together are added up first.
    std::int64_t wanted_ = 0;
};

}  // namespace snake
