// Every second meal leaves a wall somewhere.

#include <algorithm>

#include "twists/fair_places.h"
#include "twists/twists.h"

namespace snake {
namespace {

class Walls final : public Modifier {
public:
    Walls() : Modifier("walls") {}
    std::unique_ptr<Modifier> copy() const override { return std::make_unique<Walls>(*this); }
    bool spoilsPlans() const override { return true; }

    void afterMove(Round& round, Random& random) override {
        meals_ += mealsIn(round);
        for (int draw = 0; draw < kDrawsForAPlace && meals_ >= kMealsAWall && round.food();
             ++draw) {
            // A wall far from the food would seldom be in the way.
            const Cell cell = draw < kDrawsForAPlace / 2
                                  ? drawCellNear(round.board(), newestFood(round), kReach, random)
                                  : drawFood(round.field(), random);
            if (isFairForObstacle(round, cell)) {
                round.buildWall(cell);
                meals_ -= kMealsAWall;
                break;
            }
        }
        // On a crowded board no more than one wall is owed, or many would come at once.
        meals_ = std::min(meals_, kMealsAWall + 1);
    }

private:
    static constexpr int kMealsAWall = 2;
    static constexpr int kReach = 4;

    int meals_ = 0;  // that have left no wall yet
};

}  // namespace

std::shared_ptr<const Modifier> wallsTwist() {
    return std::make_shared<Walls>();
}

}  // namespace snake
