#pragma once

#include <memory>
#include <string>

#include "autopilot/duel/opponent.h"
#include "bot/bot_duellist.h"
#include "ui/turn_queue.h"

namespace snake {

// Who steers a snake for a whole match: the computer, a bot, or else a person.
struct Steerer {
    const OpponentKind* computer = nullptr;
    const BotCommand* bot = nullptr;

    bool isPerson() const { return computer == nullptr && bot == nullptr; }
};

Both<std::string> namesOf(const Both<Steerer>& steerers);

// A steerer in one round on the screen. The computer and a bot think between two frames, so that
// their move is there when it is due.
class Seat final : public Duellist {
public:
    Seat(Steerer steerer, const Match& match, Side side, Host& host);

    // Waits no longer than `patience` for a bot. True if `chooseMove` will now take no time.
    bool getReady(const Duel& duel, Clock::duration patience);
    std::optional<Direction> chooseMove(const Duel& duel, Side side) override;

    TurnQueue& turns() { return turns_; }
    // Null unless a bot sits here.
    Bot* bot() { return bot_ ? &bot_->bot() : nullptr; }

private:
    Side side_;
    TurnQueue turns_;
    std::unique_ptr<BotDuellist> bot_;
    std::unique_ptr<Duellist> computer_;
    std::optional<Direction> computersMove_;
};

}  // namespace snake
