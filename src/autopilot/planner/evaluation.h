#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "autopilot/planner/distances.h"
#include "autopilot/planner/tuning.h"

namespace snake {

// Lower is better. One move costs 10,000 times the snake's length.
using Cost = std::int64_t;

// What a route costs: its moves, and the board that it leaves for the meals to come.
//
// A body cell whose partner is free takes that cell's choice of exits away, and so makes a lane
// that the head can only follow. Lanes are what make the way to a food long. A snake that runs
// along itself or a wall makes none, a lane by the tail will soon be gone, and one with little
// traffic hinders few trips.
//
// The outlook is the mean distance from the new head to a free cell, and so to the next food. No
// cell counts as further off than the nearest food that is left.
class Evaluation {
public:
    Evaluation(const StreetMap& streets, const Weights& weights);

    // The length that the snake will have after its meal.
    void setLength(int length);
    // How many moves longer than the shortest a route may be, and still be considered.
    int slack() const;

    Cost ofHundredths(int hundredthsOfMoves) const {
        return Cost{100} * hundredthsOfMoves * length_;
    }
    Cost ofMoves(int moves) const { return ofHundredths(100) * moves; }

    // For unfinished routes: what it adds to the lanes to leave `cell` on `move`, if the meal comes
    // on about `arrival`.
    Cost ofLeaving(Cell cell, int move, int arrival, const BodyMarks& body,
                   const RouteMarks& route) const {
        const Cell partner = streets_[cell].partner;
        const int life = body.length() + move - arrival;
        const int partnersLife =
            route.has(partner) ? life - tuning::kOwnPartnerAge : body.life(partner) + 1 - arrival;
        return ofCell(cell, std::max(life, 0), std::max(partnersLife, 0));
    }

    // For finished routes, given the snake after its meal.
    Cost ofLanes(std::span<const Cell> tailToHead);
    Cost ofOutlook(std::span<const Cell> tailToHead, std::span<const Cell> foodsLeft);

private:
    // In hundredths. Where there is no fork, `lane` and `forkBusier` are 0.
    struct CellCosts {
        int lane = 0;
        int forkBusier = 0;  // its traffic above the mean
        int cellBusier = 0;
    };

    // Two partners in the body make one lane, for as long as the one nearer the head stays.
    Cost ofCell(Cell cell, int life, int olderPartnersLife) const {
        const CellCosts& costs = cellCosts_[cell];
        return (laneCost_ * costs.lane + busyLaneCost_ * costs.forkBusier) *
                   (laneShare_[life] - laneShare_[olderPartnersLife]) -
               busyBodyCost_ * costs.cellBusier * life;
    }

    // A weight's value at the snake's present length.
    int weightNow(Weight weight) const;

    const StreetMap& streets_;
    BodyMarks after_;
    MovesFromHead fromHead_;
    CellArray<CellCosts> cellCosts_;
    int meanTrip_ = 0;
    WeightTable weights_{};
    int length_ = 0;
    Cost laneCost_ = 0;
    Cost busyLaneCost_ = 0;
    Cost busyBodyCost_ = 0;
    CellArray<int> laneShare_;  // how much of a lane's cost counts, by its life
};

}  // namespace snake
