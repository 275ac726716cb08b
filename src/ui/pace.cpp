#include "ui/pace.h"

#include <algorithm>
#include <array>
#include <iterator>

namespace snake {
namespace {

// Fine steps where a person can play, and coarse ones where they only watch.
constexpr std::array kSpeeds{1,  2,   3,   4,   6,     8,     10,    12,     15,     20,       30,
                             50, 100, 200, 500, 1'000, 2'000, 5'000, 10'000, 30'000, kTopSpeed};

// More than any machine does, so the loop's limit on work sets the pace.
constexpr int kFlatOut = 100'000'000;

}  // namespace

bool Pace::handle(Command command) {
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

void Pace::toggleFlatOut() {
    isFlatOut_ = !isFlatOut_ || isPaused_;
    isPaused_ = false;
}

std::optional<int> Pace::runningSpeed() const {
    return isPaused_ ? std::nullopt : std::optional(isFlatOut_ ? kFlatOut : speed_);
}

}  // namespace snake
