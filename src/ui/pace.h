#pragma once

#include <optional>

#include "ui/command.h"

namespace snake {

inline constexpr int kTopSpeed = 100'000;

// The speed and the pause, with the keys that every scene has for them.
class Pace {
public:
    explicit Pace(int speed) : speed_(speed) {}

    // False if the command is none of those.
    bool handle(Command command);
    void resume() { isPaused_ = false; }

    int speed() const { return speed_; }
    bool isPaused() const { return isPaused_; }
    std::optional<int> runningSpeed() const {
        return isPaused_ ? std::nullopt : std::optional(speed_);
    }

private:
    int speed_;
    bool isPaused_ = false;
};

}  // namespace snake
