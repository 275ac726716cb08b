// Each meal adds speed, up to a limit.

#include <algorithm>

#include "twists/twists.h"

namespace snake {
namespace {

class Faster final : public Modifier {
public:
    Faster() : Modifier("faster") {}
    std::unique_ptr<Modifier> copy() const override { return std::make_unique<Faster>(*this); }

    void afterMove(Round& round, Random& /*random*/) override {
        meals_ = std::min(meals_ + mealsIn(round), kMealsToLimit);
    }

    // The classic speed rises from 10 to 18, and any other by as many moves a second.
    double speedFor(double speed) const override {
        return speed + kMostGain * meals_ / kMealsToLimit;
    }

private:
    static constexpr double kMostGain = 8;
    static constexpr int kMealsToLimit = 20;

    int meals_ = 0;
};

}  // namespace

std::shared_ptr<const Modifier> fasterTwist() {
    return std::make_shared<Faster>();
}

}  // namespace snake
