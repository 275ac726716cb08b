#include "bot/bot_duellist.h"

#include <utility>

namespace snake {

bool BotDuellist::getReady(const Duel& duel, Side side, Clock::duration patience) {
    if (!move_ && !bot_.forfeit()) {
        if (!bot_.owesAnswer()) {
            bot_.ask(questionAbout(duel, side));
        }
        if (const std::vector<Direction> answer = bot_.awaitAnswer(patience); !answer.empty()) {
            move_ = answer.front();
        }
    }
    return !bot_.owesAnswer();
}

std::optional<Direction> BotDuellist::chooseMove(const Duel& duel, Side side) {
    while (!getReady(duel, side, Bot::kFirstLimit)) {
    }
    return std::exchange(move_, std::nullopt);
}

}  // namespace snake
