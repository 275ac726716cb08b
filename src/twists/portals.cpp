// A pair of portals stands somewhere new after each meal.

#include <algorithm>

#include "twists/fair_places.h"
#include "twists/twists.h"

namespace snake {
namespace {

// Levels do not use this letter for their portals.
constexpr char kLetter = 'P';
// In moves. Ends that are nearer each other would be no short cut.
constexpr int kLeastGap = 6;
constexpr int kTriesForAPair = 6;

// Whether a snake lies through the pair. It is also true if bodies only lie beside both ends, and
// waiting then does no harm.
bool isInUse(const Field& field) {
    return std::ranges::any_of(field.portals(), [&](const Portal& portal) {
        return portal.letter == kLetter && std::ranges::any_of(kDirections, [&](Direction way) {
                   const Cell before = field.board().neighbour(portal.cell, opposite(way));
                   return field.isBody(before) && field.isBody(field.neighbour(before, way));
               });
    });
}

// Whoever comes out, in any direction, has two cells of floor.
bool isFairForPortal(const Round& round, Cell cell) {
    const Board& board = round.board();
    return isFairForObstacle(round, cell) && std::ranges::all_of(kDirections, [&](Direction way) {
               const Cell beside = board.neighbour(cell, way);
               return round.isEmpty(beside) && !round.field().isWall(board.neighbour(beside, way));
           });
}

// Each draw may fall a little further off.
Cell drawEndNear(const Round& round, Cell centre, Cell otherEnd, Random& random) {
    for (int draw = 0; draw < kDrawsForAPlace; ++draw) {
        const Cell cell = drawCellNear(round.board(), centre, 3 + draw / 3, random);
        if (isFairForPortal(round, cell) &&
            (otherEnd == kNoCell || round.board().movesBetween(cell, otherEnd) >= kLeastGap)) {
            return cell;
        }
    }
    return kNoCell;
}

class Portals final : public Modifier {
public:
    Portals() : Modifier("portals") {}
    std::unique_ptr<Modifier> copy() const override { return std::make_unique<Portals>(*this); }
    bool spoilsPlans() const override { return true; }

    void afterMove(Round& round, Random& random) override {
        if (const auto meal = std::ranges::find_if(round.outcomes(), &Outcome::isMeal);
            meal != round.outcomes().end()) {
            eater_ = static_cast<Side>(meal - round.outcomes().begin());
            isDue_ = true;
        }
        if (!isDue_ || !round.food() || isInUse(round.field())) {
            return;
        }
        // With no meal to announce it, a pair must not vanish before a head that is about to enter.
        const auto isAhead = [&](const Portal& portal) {
            return portal.letter == kLetter && isJustAhead(round, portal.cell);
        };
        if (mealsIn(round) == 0 && std::ranges::any_of(round.field().portals(), isAhead)) {
            return;
        }
        round.closePortals(kLetter);
        // One end is near the head and the other near the food, so that they are worth taking.
        for (int tries = 0; tries < kTriesForAPair && isDue_; ++tries) {
            const Cell entry = drawEndNear(round, round.snake(eater_).head(), kNoCell, random);
            const Cell exit = drawEndNear(round, newestFood(round), entry, random);
            if (entry != kNoCell && exit != kNoCell) {
                round.openPortals(kLetter, entry, exit);
                isDue_ = false;
            }
        }
    }

private:
    Side eater_ = kFirst;  // of the last meal
    bool isDue_ = true;
};

}  // namespace

std::shared_ptr<const Modifier> portalsTwist() {
    return std::make_shared<Portals>();
}

}  // namespace snake
