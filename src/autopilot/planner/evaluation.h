#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "autopilot/planner/distances.h"
#include "autopilot/planner/tuning.h"

namespace snake {

// Lower is better. The unit is a hundredth of a move, over the snake's length.
using Cost = std::int64_t;

// What a route costs: its moves, and the board that it leaves for the meals to come.
//
// A body cell whose partner is free takes that cell's choice of exits away, and so makes a lane
// that the head can only follow. Lanes are what make the way to a food long. A snake that runs
// along itself or the border makes none, and a lane by the tail will soon be gone.
class Evaluation {
public:
    explicit Evaluation(const StreetMap& streets)
        : streets_(streets), after_(streets), reach_(streets) {}

    // The length that the snake will have after its meal.
    void setLength(int length);

    Cost ofHundredths(int hundredthsOfMoves) const { return Cost{hundredthsOfMoves} * length_; }
    Cost ofMoves(int moves) const { return ofHundredths(100) * moves; }

    // For growing routes: what is saved by leaving `stop` on `move`, against opening a new lane, if
    // the meal comes on about `arrival`.
    Cost saving(const StreetMap::Stop& stop, int move, int arrival, const BodyMarks& body,
                const RouteMarks& route) const {
        const int ownLife = body.length() + move - arrival;
        int life = body.life(stop.partner) + 1 - arrival;
        if (stop.partner == kNoMark) {
            life = ownLife;
        } else if (route.has(stop.partner)) {
            life = ownLife - tuning::kOwnPartnerAge;
        }
        return laneCost_ * std::max(life, 0);
    }

    // For finished routes, given the snake after its meal.
    Cost ofLanes(std::span<const Cell> tailToHead);
    Cost ofOutlook(std::span<const Cell> tailToHead);

private:
    int byFullness(int whenEmpty, int whenFull) const;

    const StreetMap& streets_;
    BodyMarks after_;
    MovesFromHead reach_;
    int length_ = 0;
    Cost laneCost_ = 0;
};

}  // namespace snake
