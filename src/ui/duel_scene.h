#pragma once

#include <vector>

#include "ui/bot_wait.h"
#include "ui/match_scene.h"
#include "ui/seat.h"

namespace snake {

// A match as it is played. Each round has a countdown before it, and its result stays for a moment.
class DuelScene final : public MatchScene {
public:
    DuelScene(Match match, const Both<Steerer>& steerers, Host& host, Pace& pace,
              const Preferences& preferences);

    bool handle(Event event, Command command) override;
    std::optional<int> speed() const override;
    void thinkAhead() override;
    void step() override;
    void draw(Frame& frame) override;
    Size neededWindow() const override;
    Play play() const override;

    const Match& match() const { return match_; }
    // About the last round that a bot forfeited or crashed in, or nothing.
    const std::vector<std::string>& botMessage() const { return botMessage_; }

private:
    enum class Phase : std::uint8_t { countdown, moving, result, over };

    const Duel& duel() const override { return match_.duel(); }
    Tally tally() const override { return match_.tally(); }
    bool isOver() const override { return match_.tally().isFinal(); }
    std::string banner() const override;
    Panel panel() const override;

    bool hasPerson() const { return steerers_[kFirst].isPerson(); }
    bool hasTwoPeople() const { return steerers_[kSecond].isPerson(); }
    void steer(Side side, Direction turn);
    void startRound();
    void move();
    void endRound();

    Match match_;
    Both<Steerer> steerers_;
    Host& host_;
    Both<std::unique_ptr<Seat>> seats_;
    Phase phase_ = Phase::countdown;
    int secondsLeft_ = 0;  // of the countdown or the result
    BotWait wait_;
    std::vector<std::string> botMessage_;
};

}  // namespace snake
