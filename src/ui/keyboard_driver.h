#pragma once

#include "ui/driver.h"
#include "ui/turn_queue.h"

namespace snake {

// A person's game.
class KeyboardDriver final : public Driver {
public:
    explicit KeyboardDriver(Dealer deal) : deal_(std::move(deal)), round_(deal_()) {}

    const Round& round() const { return round_; }

    const Game& game() const override { return round_.game(); }
    std::optional<Seed> seed() const override { return round_.seed(); }
    State state() const override { return game().isOver() ? State::ended : State::running; }
    Panel panel(int speed) const override;
    bool isPerson() const override { return true; }

    void steer(Direction direction) override { turns_.push(direction, game().heading()); }
    void step(int speed) override;
    void restart() override;

private:
    Dealer deal_;
    Round round_;
    TurnQueue turns_;
    int best_ = 0;
};

}  // namespace snake
