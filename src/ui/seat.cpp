#include "ui/seat.h"

#include <utility>

namespace snake {

Both<std::string> namesOf(const Both<Steerer>& steerers) {
    const auto nameOf = [&](Side side) -> std::string {
        if (steerers[side].isPerson()) {
            return steerers[rivalOf(side)].isPerson() ? "person" : "you";
        }
        return steerers[side].bot != nullptr ? "bot" : std::string(steerers[side].computer->name);
    };
    return {nameOf(kFirst), nameOf(kSecond)};
}

Seat::Seat(Steerer steerer, const Match& match, Side side, Host& host) : side_(side) {
    if (steerer.bot != nullptr) {
        bot_ = std::make_unique<BotDuellist>(host, *steerer.bot);
    } else if (steerer.computer != nullptr) {
        computer_ = steerer.computer->enter(match, side);
    }
}

bool Seat::getReady(const Duel& duel, Clock::duration patience) {
    if (computer_ && !computersMove_) {
        computersMove_ = computer_->chooseMove(duel, side_);
    }
    return !bot_ || bot_->getReady(duel, side_, patience);
}

std::optional<Direction> Seat::chooseMove(const Duel& duel, Side side) {
    if (bot_) {
        return bot_->chooseMove(duel, side);
    }
    getReady(duel, {});
    return computer_ ? std::exchange(computersMove_, std::nullopt)
                     : turns_.next(duel.snake(side).heading());
}

}  // namespace snake
