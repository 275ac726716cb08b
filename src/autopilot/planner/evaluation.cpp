#include "autopilot/planner/evaluation.h"

#include "autopilot/planner/traffic.h"

namespace snake {
namespace {

int interpolate(int from, int to, int part, int whole) {
    return from + static_cast<int>(std::int64_t{to - from} * part / whole);
}

}  // namespace

Evaluation::Evaluation(const StreetMap& streets, const Weights& weights)
    : streets_(streets),
      after_(streets),
      fromHead_(streets),
      cellCosts_(streets.cellCount()),
      laneShare_(streets.stopCount() + 1) {
    WorkMeter noProgress;
    const Traffic traffic(streets, noProgress);
    for (Cell cell = 0; cell < streets.cellCount(); ++cell) {
        cellCosts_[cell].cellBusier = traffic.at(cell) - 100;
        if (const Cell partner = streets[cell].partner; partner != kNoMark) {
            cellCosts_[cell].lane = 100;
            cellCosts_[cell].forkBusier = (traffic.at(cell) + traffic.at(partner)) / 2 - 100;
        }
    }
    meanTrip_ = std::clamp(traffic.meanTrip(), Weights::kSmallTrip, Weights::kLargeTrip);
    const WeightTable& smallEnd = streets.isTorus() ? weights.onSmallTorus : weights.onSmall;
    for (std::size_t row = 0; row < weights_.size(); ++row) {
        std::ranges::transform(smallEnd.at(row), weights.onLarge.at(row), weights_.at(row).begin(),
                               [&](int onSmall, int onLarge) {
                                   return interpolate(onSmall, onLarge,
                                                      meanTrip_ - Weights::kSmallTrip,
                                                      Weights::kLargeTrip - Weights::kSmallTrip);
                               });
    }
}

void Evaluation::setLength(int length) {
    length_ = length;
    laneCost_ = weightNow(Weight::lane);
    busyLaneCost_ = weightNow(Weight::busyLane);
    busyBodyCost_ = weightNow(Weight::busyBody);
    const Cost curve = weightNow(Weight::laneCurve);
    for (int life = 0; life <= length; ++life) {
        laneShare_[life] =
            life + static_cast<int>(curve * life * (length - life) / (Cost{100} * length));
    }
}

int Evaluation::slack() const {
    return std::min(tuning::kLeastSlack + length_ / tuning::kLengthPerSlack,
                    weightNow(Weight::mostSlack));
}

Cost Evaluation::ofLanes(std::span<const Cell> tailToHead) {
    after_.lay(tailToHead);
    Cost cost = 0;
    int life = 0;
    for (const Cell cell : tailToHead.first(tailToHead.size() - 1)) {
        const int partnersLife = after_.life(streets_[cell].partner);
        ++life;
        cost += ofCell(cell, life, partnersLife < life ? partnersLife : 0);
    }
    return cost - busyBodyCost_ * cellCosts_[tailToHead.back()].cellBusier * length_;
}

// The mean distance to the next food. It lies between an estimate that ignores rings and one that
// waits for the tail to open each. Waiting near the head costs extra.
Cost Evaluation::ofOutlook(std::span<const Cell> tailToHead, std::span<const Cell> foodsLeft) {
    using enum MovesFromHead::WaitFor;
    const int freeCells = streets_.stopCount() - length_;
    if (freeCells == 0) {
        return 0;
    }
    after_.lay(tailToHead);
    const int limit = std::min(freeCells, streets_.stopCount() / tuning::kOutlookLimitDivisor);
    const int nearby = std::min(limit, meanTrip_ * tuning::kNearInTrips / 10'000);
    fromHead_.measure(after_, cells, limit, foodsLeft);
    const std::int64_t optimistic = fromHead_.sumUpTo(limit);
    const std::int64_t optimisticNear = fromHead_.sumUpTo(nearby);
    fromHead_.measure(after_, cellsAndRings, limit, foodsLeft);
    return (ofHundredths(weightNow(Weight::optimisticOutlook)) * optimistic +
            ofHundredths(weightNow(Weight::pessimisticOutlook)) * fromHead_.sumUpTo(limit) +
            ofHundredths(weightNow(Weight::nearWait)) *
                (fromHead_.sumUpTo(nearby) - optimisticNear)) /
           freeCells;
}

int Evaluation::weightNow(Weight weight) const {
    const auto [whenEmpty, whenHalf, whenFull] = weights_.at(static_cast<std::size_t>(weight));
    const int stops = streets_.stopCount();
    return 2 * length_ < stops ? interpolate(whenEmpty, whenHalf, 2 * length_, stops)
                               : interpolate(whenHalf, whenFull, 2 * length_ - stops, stops);
}

}  // namespace snake
