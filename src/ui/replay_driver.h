#pragma once

#include <algorithm>

#include "game/recording.h"
#include "ui/driver.h"

namespace snake {

// A recorded game, played again.
class ReplayDriver final : public Driver {
public:
    explicit ReplayDriver(const Recording& recording)
        : recording_(recording), playback_(recording) {}

    const Game& game() const override { return playback_.game(); }
    std::optional<Seed> seed() const override { return recording_.seed; }
    State state() const override { return playback_.isDone() ? State::ended : State::running; }

    Panel panel(int /*speed*/) const override {
        Panel panel = spectatorPanel("Replay");
        if (playback_.isDone()) {
            const bool canMove = std::ranges::any_of(kDirections, [&](Direction direction) {
                return game().isFree(game().board().neighbour(game().head(), direction));
            });
            const bool wasQuit = canMove && !game().isOver() && !game().isLongEnoughToWin();
            panel.status = wasQuit ? "End of recording" : verdict();
        }
        return panel;
    }

    void step(int /*speed*/) override { playback_.step(); }
    void restart() override { playback_ = Playback(recording_); }

private:
    const Recording& recording_;
    Playback playback_;
};

}  // namespace snake
