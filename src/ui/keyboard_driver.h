#pragma once

#include "ui/driver.h"
#include "ui/turn_queue.h"

namespace snake {

// The scores of one board and rule set.
class ScoreKeeper : public Interface {
public:
    // 0 if there is none.
    virtual int best(int speed) const = 0;
    virtual void add(const Round& round, int speed) = 0;
};

// A person's game.
class KeyboardDriver final : public Driver {
public:
    KeyboardDriver(Dealer deal, ScoreKeeper& scores, bool waitsForKey)
        : deal_(std::move(deal)),
          scores_(scores),
          waitsForKey_(waitsForKey),
          round_(deal_(nullptr)) {}

    const Round& round() const { return round_; }
    // Hands in the score, unless it is in already or no move was made.
    void finish();

    const Game& game() const override { return round_.game(); }
    std::optional<Seed> seed() const override { return round_.seed(); }
    State state() const override;
    Panel panel(int speed) const override;
    bool isPerson() const override { return true; }

    void steer(Direction direction) override;
    void step(int speed) override;
    void restart() override;

private:
    // What a restart forgets.
    struct Attempt {
        TurnQueue turns{};
        bool hasSteered = false;
        std::optional<int> slowestSpeed{};
        std::optional<int> formerBest{};  // set when the score is handed in
    };

    Dealer deal_;
    ScoreKeeper& scores_;
    bool waitsForKey_;
    Round round_;
    Attempt attempt_{};
};

}  // namespace snake
