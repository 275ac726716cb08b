#include "autopilot/planner/evaluation.h"

namespace snake {

void Evaluation::setLength(int length) {
    length_ = length;
    laneCost_ = byFullness(tuning::kLaneCostWhenEmpty, tuning::kLaneCostWhenFull);
}

// Two partners in the body count once, for as long as the younger one lives.
Cost Evaluation::ofLanes(std::span<const Cell> tailToHead) {
    after_.lay(tailToHead);
    Cost lives = 0;
    for (const Cell cell : tailToHead.first(tailToHead.size() - 1)) {
        const Cell partner = streets_[cell].partner;
        const bool isYounger = after_.life(partner) < after_.life(cell) || partner == after_.head();
        lives += partner != kNoMark && isYounger ? after_.life(cell) : 0;
    }
    return laneCost_ * lives;
}

// The mean distance to the next food. The truth lies between an estimate that closes loops freely
// and one that waits for each to open, and the two together guide better than either.
Cost Evaluation::ofOutlook(std::span<const Cell> tailToHead) {
    using enum MovesFromHead::WaitFor;
    const int freeCells = streets_.stopCount() - length_;
    if (freeCells == 0) {
        return 0;
    }
    after_.lay(tailToHead);
    const int limit = std::min(freeCells, streets_.stopCount() / tuning::kOutlookLimitDivisor);
    const std::int64_t moves =
        reach_.measure(after_, cells, limit) + reach_.measure(after_, cellsAndLoops, limit);
    return ofHundredths(byFullness(tuning::kOutlookCostWhenEmpty, tuning::kOutlookCostWhenFull)) *
           moves / (Cost{2} * freeCells);
}

int Evaluation::byFullness(int whenEmpty, int whenFull) const {
    return whenEmpty + (whenFull - whenEmpty) * length_ / streets_.stopCount();
}

}  // namespace snake
