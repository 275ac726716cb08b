#include "ui/keyboard_driver.h"

#include <algorithm>

namespace snake {

void KeyboardDriver::finish() {
    if (const std::optional<int> speed = attempt_.slowestSpeed; speed && !attempt_.formerBest) {
        attempt_.formerBest = scores_.best(*speed);
        scores_.add(round_, *speed);
    }
}

Driver::State KeyboardDriver::state() const {
    if (game().isOver()) {
        return State::ended;
    }
    return waitsForKey_ && !attempt_.hasSteered ? State::waiting : State::running;
}

Panel KeyboardDriver::panel(int speed) const {
    const int score = game().length();
    const int best =
        attempt_.formerBest.value_or(scores_.best(attempt_.slowestSpeed.value_or(speed)));
    const std::string prompt = state() == State::waiting ? "Steer to start" : "";
    return {.headline = {"Score: " + std::to_string(score),
                         "Best: " + std::to_string(std::max(best, score))},
            .status = game().isOver() ? verdict() : prompt,
            .note = best > 0 && score > best ? "New best!" : "",
            .keys = {"wasd  steer"}};
}

void KeyboardDriver::steer(Direction direction) {
    attempt_.hasSteered = attempt_.hasSteered || direction != opposite(game().heading());
    attempt_.turns.push(direction, game().heading());
}

void KeyboardDriver::step(int speed) {
    attempt_.slowestSpeed = std::min(speed, attempt_.slowestSpeed.value_or(speed));
    round_.step(attempt_.turns.pop(game().heading()));
    if (game().isOver()) {
        finish();
    }
}

void KeyboardDriver::restart() {
    finish();
    round_ = deal_(&round_);
    attempt_ = Attempt();
}

}  // namespace snake
