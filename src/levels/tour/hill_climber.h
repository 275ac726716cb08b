#pragma once

#include <algorithm>
#include <iterator>
#include <utility>
#include <vector>

#include "levels/tour/cycle_cover.h"

namespace snake {

// Hill climbing: changes a cover of one cycle at random, and keeps each change that leaves it no
// shorter.
class HillClimber {
public:
    // `anchor` is a cell of the cycle. If cells are pinned, it is one of those.
    HillClimber(CycleCover cover, Cell anchor, Random& random)
        : cover_(std::move(cover)),
          anchor_(anchor),
          length_(cover_.joinInto(anchor)),
          random_(random) {}

    int length() const { return length_; }
    std::vector<Cell> cells() const { return cover_.cycleFrom(anchor_); }

    void lengthen(int attempts) {
        const std::span<const Cell> cells = cover_.floor().cells();
        std::vector<Cell> holes;
        for (; attempts > 0 && length_ < std::ssize(cells); --attempts) {
            holes.clear();
            std::ranges::copy_if(cells, std::back_inserter(holes), [&](Cell cell) {
                return cover_.isHole(cell) && cover_.mayRelink(cell);
            });
            if (holes.empty()) {
                return;
            }
            const int pick = random_.below(static_cast<int>(holes.size()));
            tryToFill(holes[static_cast<std::size_t>(pick)], cover_, length_);
        }
    }

    // Takes in a hole at any cost in length, and keeps it from then on. False if no attempt did.
    bool takeIn(Cell hole, int attempts) {
        kept_ = hole;
        const CycleCover start = cover_;
        const int lengthBefore = length_;
        for (; attempts > 0 && (cover_.isHole(hole) || length_ < lengthBefore); --attempts) {
            tryToFill(hole, start, cover_.isHole(hole) ? 0 : length_);
        }
        return !cover_.isHole(hole);
    }

private:
    void tryToFill(Cell hole, const CycleCover& start, int leastLength) {
        using enum CycleCover::NewHoles;
        CycleCover trial = start;
        const int method = random_.below(3);
        if (!(method == 0 ? trial.fillByBypass(hole, random_)
                          : trial.fillByChain(hole, method == 1 ? allowed : forbidden, random_))) {
            return;
        }
        const Cell anchor = trial.isHole(anchor_) ? hole : anchor_;
        const int length = trial.joinInto(anchor);
        if (length >= std::max(leastLength, 4) && (kept_ == kNoCell || !trial.isHole(kept_))) {
            cover_ = std::move(trial);
            anchor_ = anchor;
            length_ = length;
        }
    }

    CycleCover cover_;
    Cell anchor_;
    Cell kept_ = kNoCell;
    int length_;
    Random& random_;
};

}  // namespace snake
