// Each meal also lays a poisoned food for a time.

#include <algorithm>
#include <cstdint>
#include <vector>

#include "twists/fair_places.h"
#include "twists/twists.h"

namespace snake {
namespace {

constexpr int kCellsLost = 3;
constexpr int kMovesOfWarning = 12;
constexpr int kLongestStay = 120;  // in moves
// From the food, in cells.
constexpr int kNearest = 2;
constexpr int kFarthest = 4;

// A snake comes at its food along the row or the column, so that is where poison is in the way.
Cell drawCellBefore(const Round& round, Cell food, Cell head, Random& random) {
    const Board& board = round.board();
    const Point gap = board.pointOf(head) - board.pointOf(food);
    const Point step =
        random.below(2) == 0 ? Point{gap.x < 0 ? -1 : 1, 0} : Point{0, gap.y < 0 ? -1 : 1};
    const Point point =
        board.pointOf(food) + (kNearest + random.below(kFarthest - kNearest + 1)) * step;
    return board.isInside(point) ? board.cellAt(point) : kNoCell;
}

class Poison final : public Modifier {
public:
    Poison() : Modifier("poison") {}
    std::unique_ptr<Modifier> copy() const override { return std::make_unique<Poison>(*this); }
    bool spoilsPlans() const override { return true; }

    void afterMove(Round& round, Random& random) override {
        age(round);
        for (Side side = kFirst; side < round.snakes().size(); ++side) {
            if (round.outcomes()[side].isMeal() && round.food()) {
                lay(round, round.snake(side).head(), random);
            }
        }
    }

private:
    struct Laid {
        Cell cell;
        std::int64_t lastMove;
    };

    void age(Round& round) {
        // The last free cells are for food.
        const bool isCrowded =
            round.field().freeCells().size() <= round.items().size() + 2 * round.snakes().size();
        std::erase_if(laid_, [&](const Laid& laid) {
            Item* const item = round.itemAt(laid.cell);
            if (item == nullptr || item->kind != Item::Kind::poison) {
                return true;
            }
            const auto movesLeft = static_cast<int>(laid.lastMove - round.moves());
            item->movesLeft = movesLeft <= kMovesOfWarning ? movesLeft : 0;
            if (movesLeft == 0 || isCrowded) {
                round.remove(laid.cell);
                return true;
            }
            return false;
        });
    }

    void lay(Round& round, Cell head, Random& random) {
        const Cell food = newestFood(round);
        const auto [width, height] = round.board().size();
        for (int draw = 0; draw < kDrawsForAPlace; ++draw) {
            const Cell cell = draw < kDrawsForAPlace / 4
                                  ? drawCellBefore(round, food, head, random)
                                  : drawCellNear(round.board(), food, draw / 2, random);
            if (isFairForObstacle(round, cell)) {
                round.lay({.cell = cell, .kind = Item::Kind::poison, .growth = -kCellsLost});
                laid_.push_back(
                    {cell, round.moves() + std::min(2 * (width + height), kLongestStay)});
                return;
            }
        }
    }

    std::vector<Laid> laid_;
};

}  // namespace

std::shared_ptr<const Modifier> poisonTwist() {
    return std::make_shared<Poison>();
}

}  // namespace snake
