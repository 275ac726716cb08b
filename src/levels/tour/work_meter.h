#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

#include "base/progress.h"

namespace snake {

// Counts the cells that a long search has looked at, and reports progress every so many. The total
// is not known in advance, so the share that it reports only approaches 1. If the total is known
// roughly, the share grows evenly until it is near.
class WorkMeter {
public:
    explicit WorkMeter(OnProgress progress = {}, std::int64_t expected = 0)
        : progress_(std::move(progress)),
          expected_(expected),
          leastLeft_(expected > 0 ? expected / 8 : kCellsAtHalf) {}

    void add(std::int64_t cells) {
        done_ += cells;
        if (progress_ && done_ >= nextReport_) {
            nextReport_ = done_ + kCellsPerReport;
            const std::int64_t total = std::max(done_, expected_) + leastLeft_;
            progress_(static_cast<double>(done_) / static_cast<double>(total));
        }
    }
    std::int64_t done() const { return done_; }

private:
    static constexpr std::int64_t kCellsPerReport = 50'000;
    static constexpr std::int64_t kCellsAtHalf = 20'000'000;

    OnProgress progress_;
    std::int64_t expected_;
    std::int64_t leastLeft_;
    std::int64_t done_ = 0;
    std::int64_t nextReport_ = kCellsPerReport;
};

}  // namespace snake
