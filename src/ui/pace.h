#pragma once

#include <optional>

#include "play/game_setup.h"
#include "ui/command.h"

namespace snake {

// The speed and the pause, with the keys that every scene has for them.
class Pace {
public:
    explicit Pace(int speed) : speed_(speed) {}

    // False if the command is none of those.
    bool handle(Command command);
    // For a new game.
    void resume() { isPaused_ = isFlatOut_ = false; }
    // As fast as the machine can, until the speed is changed or this is asked again.
    void toggleFlatOut();

    int speed() const { return speed_; }
    bool isPaused() const { return isPaused_; }
    bool isFlatOut() const { return isFlatOut_; }
    std::optional<int> runningSpeed() const;

private:
    int speed_;
    bool isPaused_ = false;
    bool isFlatOut_ = false;
};

}  // namespace snake
