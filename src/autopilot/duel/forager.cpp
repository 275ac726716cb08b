#include "autopilot/duel/forager.h"

#include <algorithm>
#include <tuple>

#include "rules/moves_to.h"

namespace snake {
namespace {

// The free cells that can be reached from one, counted no further than `enough`.
int spaceFrom(const Field& field, Cell start, int enough) {
    const auto isFree = [&](Cell cell) { return field.isFree(cell); };
    return static_cast<int>(field.board().roomFrom(start, enough, isFree).size());
}

}  // namespace

Direction Forager::chooseMove(const Duel& duel, Side side) {
    if (dreamLeft_ > 0) {
        --dreamLeft_;
    } else if (random_.below(temper_.movesAwake) == 0) {
        dreamLeft_ = 1 + random_.below(temper_.longestDream);
    }
    const Snake& snake = duel.snake(side);
    const bool followsRival = !temper_.isCareful && duel.lead(side) < 0;
    const MovesTo goal(duel.field(),
                       followsRival ? duel.snake(rivalOf(side)).head() : duel.field().foodCell());
    const bool ignoresFood = !temper_.isCareful && duel.lead(side) > 0;
    const Direction ahead = snake.heading();

    // The least danger, and then the least way to go. A tie goes to the earliest, so straight on.
    return std::ranges::min(
        {ahead, turnedRight(ahead), turnedLeft(ahead)}, {}, [&](Direction move) {
            const Cell target = duel.board().neighbour(snake.head(), move);
            const Danger danger = dangerOf(duel, side, target);
            const int space =
                danger == Danger::smallSpace ? spaceFrom(duel.field(), target, snake.length()) : 0;
            const bool keepsStraightOn = (dreamLeft_ > 0 || ignoresFood) && move == ahead;
            return std::tuple(danger, -space, keepsStraightOn ? -1 : goal.from(target));
        });
}

Forager::Danger Forager::dangerOf(const Duel& duel, Side side, Cell target) const {
    const Snake& rival = duel.snake(rivalOf(side));
    const bool mayMeet = target == rival.head() || duel.board().leadsTo(rival.head(), target);
    // A careful one avoids the meetings that would kill it, and a careless one those that would
    // kill its rival.
    const bool avoidsMeeting =
        mayMeet && (temper_.isCareful ? duel.lead(side) <= 0 : duel.lead(side) >= 0);
    if (!duel.field().isFree(target)) {
        const bool isUnseen = !temper_.isCareful && dreamLeft_ > 0 && !avoidsMeeting &&
                              std::ranges::count(rival.body(), target) > 0;
        if (isUnseen) {
            return Danger::none;
        }
        return duel.field().isBody(target) ? Danger::body : Danger::wall;
    }
    // Even a careless one knows that a dead end ends in a wall.
    const int enough = duel.snake(side).length() + 1;
    if (!duel.board().isPlayable(target) ||
        (temper_.isCareful && spaceFrom(duel.field(), target, enough) < enough)) {
        return Danger::smallSpace;
    }
    return avoidsMeeting ? Danger::rivalsHead : Danger::none;
}

}  // namespace snake
