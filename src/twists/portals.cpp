// A pair of portals stands somewhere new after each meal.

#include <algorithm>
#include <memory>
#include <string>

#include "twists/fair_places.h"
#include "twists/twists.h"

namespace snake {
namespace {

// No level has this one.
constexpr char kLetter = 'P';
// In moves: ends that are nearer each other save no way.
constexpr int kLeastGap = 6;
constexpr int kTriesForAPair = 6;

// Also true if bodies merely lie beside both ends. Waiting then does no harm.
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
    std::unique_ptr<Modifier> copy() const override { return std::make_unique<Portals>(*this); }
    std::string name() const override { return "portals"; }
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
        // A move that had to wait comes unannounced, and must not fool a head that is about to
        // enter.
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
