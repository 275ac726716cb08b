#pragma once

#include <algorithm>
#include <array>
#include <iterator>
#include <optional>

#include "shell/command.h"

namespace snake {

// The speed and the pause, with the keys that every scene has for them.
class Pace {
public:
    explicit Pace(int speed) : speed_(speed) {}

    // False if the command is none of those.
    bool handle(Command command) {
        if (command == Command::togglePause) {
            isPaused_ = !isPaused_;
        } else if (command == Command::pause) {
            isPaused_ = true;
        } else if (isFlatOut_ && (command == Command::faster || command == Command::slower)) {
            isFlatOut_ = false;
        } else if (command == Command::faster && speed_ < kSpeeds.back()) {
            speed_ = *std::ranges::upper_bound(kSpeeds, speed_);
        } else if (command == Command::slower && speed_ > kSpeeds.front()) {
            speed_ = *std::prev(std::ranges::lower_bound(kSpeeds, speed_));
        } else {
            return false;
        }
        return true;
    }

    // For a new game.
    void resume() { isPaused_ = isFlatOut_ = false; }

    // As fast as the machine can, until the speed is changed or this is asked again.
    void toggleFlatOut() {
        isFlatOut_ = !isFlatOut_ || isPaused_;
        isPaused_ = false;
    }

    int speed() const { return speed_; }
    bool isPaused() const { return isPaused_; }
    bool isFlatOut() const { return isFlatOut_; }

    std::optional<int> runningSpeed() const {
        return isPaused_ ? std::nullopt : std::optional(isFlatOut_ ? kFlatOut : speed_);
    }

private:
    // Fine steps where a person can play, and coarse ones where they only watch.
    static constexpr std::array kSpeeds{1,   2,     3,     4,     6,      8,      10,
                                        12,  15,    20,    30,    50,     100,    200,
                                        500, 1'000, 2'000, 5'000, 10'000, 30'000, kTopSpeed};

    // More than any machine does, so the loop's limit on work sets the pace.
    static constexpr int kFlatOut = 100'000'000;

    int speed_;
    bool isPaused_ = false;
    bool isFlatOut_ = false;
};

}  // namespace snake
