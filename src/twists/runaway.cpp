// Food drifts at half the snake's speed, and bounces.

#include <algorithm>
#include <array>
#include <cstddef>
#include <vector>

#include "twists/twists.h"

namespace snake {
namespace {

// A food goes across and down by turns, which looks like a slope.
struct Drift {
    Cell cell;
    std::array<Direction, 2> ways;
};

// It would otherwise slip away from a head that is about to take it.
bool isBesideHead(const Round& round, Cell cell) {
    return std::ranges::any_of(round.snakes(), [&](const Snake& snake) {
        return snake.isAlive() && round.field().leadsTo(snake.head(), cell);
    });
}

// One step on, or else one back the way that it came.
void moveFood(Round& round, Drift& drift, std::size_t axis) {
    Direction& way = drift.ways.at(axis);
    for (int tries = 0; tries < 2; ++tries, way = opposite(way)) {
        const Cell next = round.board().neighbour(drift.cell, way);
        if (round.isEmpty(next) && round.board().isPlayable(next)) {
            round.itemAt(drift.cell)->cell = next;
            drift.cell = next;
            return;
        }
    }
}

class Runaway final : public Modifier {
public:
    Runaway() : Modifier("runaway") {}
    std::unique_ptr<Modifier> copy() const override { return std::make_unique<Runaway>(*this); }
    bool spoilsPlans() const override { return true; }

    void afterMove(Round& round, Random& random) override {
        followFoods(round, random);
        if (round.moves() % 2 == 0) {
            return;
        }
        for (Drift& drift : drifts_) {
            if (!isBesideHead(round, drift.cell)) {
                moveFood(round, drift, static_cast<std::size_t>(round.moves() / 2 % 2));
            }
        }
    }

private:
    // Forgets those that are gone, and gives each new one its ways.
    void followFoods(const Round& round, Random& random) {
        std::erase_if(drifts_, [&](const Drift& drift) {
            const Item* const item = round.itemAt(drift.cell);
            return item == nullptr || item->kind != Item::Kind::food;
        });
        for (const Item& item : round.items()) {
            if (item.kind == Item::Kind::food &&
                std::ranges::count(drifts_, item.cell, &Drift::cell) == 0) {
                const int ways = random.below(4);
                drifts_.push_back({item.cell,
                                   {ways % 2 == 0 ? Direction::left : Direction::right,
                                    ways / 2 == 0 ? Direction::up : Direction::down}});
            }
        }
    }

    std::vector<Drift> drifts_;
};

}  // namespace

std::shared_ptr<const Modifier> runawayTwist() {
    return std::make_shared<Runaway>();
}

}  // namespace snake
