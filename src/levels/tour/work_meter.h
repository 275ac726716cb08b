#pragma once

#include <cstdint>
#include <utility>

#include "base/progress.h"

namespace snake {

// Counts the cells that a long search has looked at, and reports progress every so many. The total
// is not known in advance, so the share that it reports only approaches 1.
class WorkMeter {
public:
    explicit WorkMeter(OnProgress progress = {}) : progress_(std::move(progress)) {}

    void add(std::int64_t cells) {
        done_ += cells;
        if (progress_ && done_ >= nextReport_) {
            nextReport_ = done_ + kCellsPerReport;
            progress_(static_cast<double>(done_) / static_cast<double>(done_ + kCellsAtHalf));
        }
    }

private:
    static constexpr std::int64_t kCellsPerReport = 50'000;
    static constexpr std::int64_t kCellsAtHalf = 20'000'000;

    OnProgress progress_;
    std::int64_t done_ = 0;
    std::int64_t nextReport_ = kCellsPerReport;
};

}  // namespace snake
