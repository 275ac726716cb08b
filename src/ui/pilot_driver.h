#pragma once

#include "autopilot/pilot_run.h"
#include "ui/driver.h"

namespace snake {

// The computer's game.
class PilotDriver final : public Driver {
public:
    PilotDriver(Dealer deal, const PilotKind& kind)
        : deal_(std::move(deal)), kind_(kind), flight_(deal_(nullptr), kind) {}

    const Round& round() const { return flight_.round(); }

    const Game& game() const override { return flight_.game(); }
    std::optional<Seed> seed() const override { return round().seed(); }
    State state() const override {
        return flight_.result() == Flight::Result::flying ? State::running : State::ended;
    }
    Panel panel(int speed) const override;

    void step(int /*speed*/) override { flight_.step(); }
    void restart() override { flight_ = Flight(deal_(&round()), kind_); }

private:
    Dealer deal_;
    const PilotKind& kind_;
    Flight flight_;
};

}  // namespace snake
