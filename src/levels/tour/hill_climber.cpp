#include "levels/tour/hill_climber.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace snake {

HillClimber::HillClimber(CycleCover cover, Cell anchor, Random& random)
    : cover_(std::move(cover)),
      anchor_(anchor),
      length_(cover_.joinInto(anchor)),
      random_(random) {}

void HillClimber::lengthen(int attempts) {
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

bool HillClimber::takeIn(Cell hole, int attempts) {
    kept_ = hole;
    const CycleCover start = cover_;
    const int lengthBefore = length_;
    for (; attempts > 0 && (cover_.isHole(hole) || length_ < lengthBefore); --attempts) {
        tryToFill(hole, start, cover_.isHole(hole) ? 0 : length_);
    }
    return !cover_.isHole(hole);
}

void HillClimber::tryToFill(Cell hole, const CycleCover& start, int leastLength) {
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

}  // namespace snake
