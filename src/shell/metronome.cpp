#include "shell/metronome.h"

#include <algorithm>

#include "look/frame_clock.h"

namespace snake {
namespace {

using namespace std::chrono_literals;

// Above about 60 steps a second, several share a frame.
constexpr Clock::duration kShortestFrame = 15ms;
// Lateness beyond this is a stall, which is not made up for: the snake must never jump.
constexpr Clock::duration kLongestCatchUp = 50ms;

}  // namespace

void Metronome::setSpeed(std::optional<double> speed, Clock::time_point now) {
    if (!speed) {
        period_.reset();
        return;
    }
    const Clock::duration period = periodOf(*speed);
    if (!period_) {
        lastStep_ = now;
    } else if (period < *period_) {
        // Time spent waiting at the old speed is worth one step at most.
        lastStep_ = std::max(lastStep_, now - period);
    }
    period_ = period;
}

std::optional<Clock::time_point> Metronome::nextWake() const {
    if (!period_) {
        return std::nullopt;
    }
    return lastStep_ + std::max(*period_, kShortestFrame);
}

int Metronome::takeDueSteps(Clock::time_point now) {
    if (!period_) {
        return 0;
    }
    const Clock::duration elapsed = now - lastStep_;
    if (elapsed > *period_ + kLongestCatchUp) {
        lastStep_ = now;
        return static_cast<int>(std::max(kShortestFrame, *period_) / *period_);
    }
    const auto due = elapsed / *period_;
    lastStep_ += due * *period_;
    return static_cast<int>(due);
}

}  // namespace snake
