#include "bot/bot_player.h"

#include <algorithm>
#include <utility>

namespace snake {

bool BotPlayer::getReady(const Game& game, Clock::duration patience) {
    if (std::exchange(length_, game.length()) != game.length()) {
        moves_.clear();
        lastMeal_ = game.moves();
    }
    // A bot may have a memory or throw dice, so only hunger shows that it is getting nowhere.
    hasStalled_ =
        game.moves() - lastMeal_ > kLongestHunger * std::ssize(game.board().playableCells());
    if (moves_.empty() && !hasStalled_ && !bot_.forfeit()) {
        if (!bot_.owesAnswer()) {
            bot_.ask(questionAbout(game));
        }
        moves_ = bot_.awaitAnswer(patience);
        std::ranges::reverse(moves_);
    }
    return !bot_.owesAnswer();
}

std::optional<Direction> BotPlayer::chooseMove(const Game& game) {
    while (!getReady(game, Bot::kFirstLimit)) {
    }
    if (moves_.empty() || hasStalled_) {
        return std::nullopt;
    }
    const Direction move = moves_.back();
    moves_.pop_back();
    return move;
}

Contestant::Result BotPlayer::resultOf(const SoloGame& solo) const {
    if (solo.isWon() && !bot_.forfeit()) {
        return Result::won;
    }
    return hasStalled_ ? Result::stalled : Result::lost;
}

}  // namespace snake
