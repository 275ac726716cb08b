// /foods:N. The rules lay the first food, and this lays the others.

#include <algorithm>
#include <memory>
#include <string>

#include "twists/twists.h"

namespace snake {
namespace {

class Foods final : public Modifier {
public:
    explicit Foods(int count) : count_(count) {}

    std::unique_ptr<Modifier> copy() const override { return std::make_unique<Foods>(*this); }
    std::string name() const override { return concat(count_, "-foods"); }
    std::string family() const override { return "foods"; }

    void afterMove(Round& round, Random& random) override {
        while (std::ranges::count(round.items(), Item::Kind::food, &Item::kind) < count_ &&
               round.hasRoomForItem()) {
            // It adds as many cells as the rules' own food does.
            const Item* const first = round.find(Item::Kind::food);
            round.lay({.cell = round.drawEmptyCell(random),
                       .growth = first != nullptr ? first->growth : 1});
        }
    }

private:
    int count_;
};

}  // namespace

std::shared_ptr<const Modifier> foodsModifier(int count) {
    return std::make_shared<Foods>(count);
}

}  // namespace snake
