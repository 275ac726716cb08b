#pragma once

#include "play/replay.h"
#include "ui/board/board_scene.h"

namespace snake {

// A recorded game of any kind, played again, with keys to go back and on.
class ReplayScene final : public BoardScene {
public:
    // It starts where the replay stands. With `finishes`, it is `finished` once it has played to
    // the end.
    ReplayScene(Replay& replay, Pace& pace, const Preferences& preferences, bool finishes = false)
        : BoardScene(pace, preferences),
          replay_(replay),
          wanted_(replay.moment()),
          finishes_(finishes) {}

    bool handle(Event event, Command command) override;
    std::optional<int> speed() const override;
    void step() override;
    void draw(Frame& frame) override;

private:
    void catchUp() { replay_.seek(wanted_); }
    const LiveGame& game() const override { return replay_.game(); }
    bool isOver() const override { return wanted_ == replay_.lastMoment(); }
    Panel panel() const override;
    std::optional<std::int64_t> momentAfter(Command command) const;

    Replay& replay_;
    // A seek can take as long as a frame, so keys that come together are added up first.
    std::int64_t wanted_;
    bool finishes_;
};

}  // namespace snake
