#pragma once

#include <vector>

#include "bot/bot.h"

namespace snake {

// A bot that steers a game of one snake. It is asked when its moves run out or the food is eaten.
class BotPlayer final : public Contestant {
public:
    BotPlayer(Host& host, const BotCommand& command) : bot_(host, command) {}

    // Waits no longer than `patience`. True if `chooseMove` will now not wait at all.
    bool getReady(const Game& game, Clock::duration patience);
    std::optional<Direction> chooseMove(const Game& game) override;

    Result resultOf(const SoloGame& solo) const override;
    std::optional<Forfeit> forfeit() const override { return bot_.forfeit(); }

    Bot& bot() { return bot_; }
    const Bot& bot() const { return bot_; }

private:
    Bot bot_;
    std::vector<Direction> moves_;  // the next one last
    int length_ = 0;
    std::int64_t lastMeal_ = 0;  // the number of that move
    bool hasStalled_ = false;
};

}  // namespace snake
