#pragma once

#include "autopilot/pilot_run.h"
#include "ui/driver.h"

namespace snake {

// The computer's game.
class PilotDriver final : public Driver {
public:
    PilotDriver(Dealer deal, const PilotKind& kind)
        : deal_(std::move(deal)), kind_(kind), run_(deal_(nullptr), kind) {}

    const Round& round() const { return run_.round(); }

    const Game& game() const override { return run_.game(); }
    std::optional<Seed> seed() const override { return round().seed(); }
    State state() const override {
        return run_.result() == PilotRun::Result::playing ? State::running : State::ended;
    }
    Panel panel(int speed) const override;

    void step(int /*speed*/) override { run_.step(); }
    void restart() override { run_ = PilotRun(deal_(&round()), kind_); }

private:
    Dealer deal_;
    const PilotKind& kind_;
    PilotRun run_;
};

}  // namespace snake
