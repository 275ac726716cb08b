#pragma once

#include <algorithm>
#include <chrono>
#include <optional>

#include "console/console.h"

namespace snake {

// The time of one step, at so many a second.
inline Clock::duration periodOf(double speed) {
    return std::chrono::duration_cast<Clock::duration>(Clock::duration(std::chrono::seconds(1)) /
                                                       speed);
}

// The time of the frame that is being drawn, for what moves between the steps of a scene. Unless an
// animation asks for another frame, none is drawn, so what stands still costs no wake-ups.
class FrameClock {
public:
    explicit FrameClock(Clock::time_point now = {}) : now_(now) {}

    Clock::time_point now() const { return now_; }
    std::optional<Clock::time_point> nextFrame() const { return next_; }

    // An animation that began at `start` changes its picture so many times, once an interval. Gives
    // how many of those changes are due, and asks for a frame at the next.
    int changesDue(Clock::time_point start, Clock::duration interval, int changes) {
        const auto due =
            static_cast<int>(std::clamp<Clock::rep>((now_ - start) / interval, 0, changes));
        if (due < changes) {
            const Clock::time_point next = start + (due + 1) * interval;
            next_ = std::min(next_.value_or(next), next);
        }
        return due;
    }

private:
    Clock::time_point now_;
    std::optional<Clock::time_point> next_;
};

}  // namespace snake
