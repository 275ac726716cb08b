#pragma once

#include <optional>

#include "console/console.h"

namespace snake {

// Says when steps are due. Deadlines are absolute, so neither keys nor late wakes make it drift.
class Metronome {
public:
    // Steps a second, or nothing to stand still. Starting gives a whole period before the first
    // step.
    void setSpeed(std::optional<double> speed, Clock::time_point now);

    std::optional<Clock::time_point> nextWake() const;
    int takeDueSteps(Clock::time_point now);

private:
    std::optional<Clock::duration> period_;
    Clock::time_point lastStep_;
};

}  // namespace snake
