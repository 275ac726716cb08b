#pragma once

#include "bot/bot.h"
#include "play/match.h"

namespace snake {

// A bot that steers one snake for one round. It is asked for every move, so only the first letter
// of an answer counts.
class BotDuellist final : public Duellist {
public:
    BotDuellist(Host& host, const BotCommand& command) : bot_(host, command) {}

    // Waits no longer than `patience`. True if `chooseMove` will now not wait at all.
    bool getReady(const Duel& duel, Side side, Clock::duration patience);
    std::optional<Direction> chooseMove(const Duel& duel, Side side) override;
    std::optional<Forfeit> forfeit() const override { return bot_.forfeit(); }

    Bot& bot() { return bot_; }

private:
    Bot bot_;
    std::optional<Direction> move_;
};

}  // namespace snake
