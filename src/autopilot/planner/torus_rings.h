// The rule of safety.h, for streets that cross both pairs of open edges.
//
// There a ring that goes right round the board cuts nothing off, and every tour has two. Cells are
// cut off exactly when the windings of one or more rings add up to none. So a snake may have one
// ring with any winding, and a second with another.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <limits>

#include "autopilot/planner/street_map.h"

namespace snake {

inline constexpr int kNever = std::numeric_limits<int>::max();

// The rings of a snake, whose links are added from the tail on. Lives are counted as in BodyMarks.
class TorusRings {
public:
    // A move from a fork.
    struct Link {
        Cell fork;
        std::size_t exit;
        int labelsLife;    // moves until the body leaves the label that it enters
        int partnersLife;  // moves until the body leaves the partner cell
    };

    TorusRings() = default;
    explicit TorusRings(const StreetMap& streets)
        : streets_(&streets),
          windingTo_(streets.isTorus() ? streets.markCount() - streets.cellCount() : 0) {}

    void clear() { ringLives_ = kNoRings; }

    // For how many moves the link would cut cells off: 0 if it never would.
    int cutLife(const Link& link) const {
        const int life = std::min(link.labelsLife, ringLives_[windingOfRing(link)]);
        return life > link.partnersLife ? life : 0;
    }

    void add(const Link& link) {
        const Winding ring = windingOfRing(link);
        windingTo_[entered(link)] ^= ring;
        if (link.labelsLife > link.partnersLife) {
            const std::array before = ringLives_;
            for (std::size_t sum = 1; sum < before.size(); ++sum) {
                ringLives_[sum] =
                    std::max(before[sum], std::min(link.labelsLife, before[sum ^ ring]));
            }
        }
    }

private:
    static constexpr std::array kNoRings{kNever, 0, 0, 0};

    int entered(const Link& link) const {
        return (*streets_)[link.fork].exits[link.exit].enters - streets_->cellCount();
    }
    Winding windingOfRing(const Link& link) const {
        const StreetMap::Stop& stop = (*streets_)[link.fork];
        const int left = (link.exit == 0 ? stop.corner : stop.block) - streets_->cellCount();
        return windingTo_[left] ^ streets_->windingOf(link.fork, link.exit) ^
               windingTo_[entered(link)];
    }

    const StreetMap* streets_ = nullptr;
    CellArray<Winding> windingTo_;  // for each label, the snake's winding when it last entered
    std::array<int, 4> ringLives_ = kNoRings;  // for each winding, how long rings add up to it
};

}  // namespace snake
