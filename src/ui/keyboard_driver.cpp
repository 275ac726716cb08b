#include "ui/keyboard_driver.h"

#include <algorithm>

namespace snake {

Panel KeyboardDriver::panel(int /*speed*/) const {
    return {.headline = {"Score: " + std::to_string(game().length()),
                         "Best: " + std::to_string(std::max(best_, game().length()))},
            .status = game().isOver() ? verdict() : "",
            .keys = {"wasd  steer"}};
}

void KeyboardDriver::step(int /*speed*/) {
    round_.step(turns_.pop(game().heading()));
}

void KeyboardDriver::restart() {
    best_ = std::max(best_, game().length());
    round_ = deal_();
    turns_ = {};
}

}  // namespace snake
