// The twists that put something in the way: walls, poison and portals. Each looks for a fair place
// among a few cells only, so that a move takes no longer on a large board.

#include <algorithm>
#include <array>

#include "twists/twists.h"

namespace snake {
namespace {

// A twist that finds no place in so many draws does without, or tries again after the next move.
constexpr int kDrawsForAPlace = 24;
// In moves.
constexpr int kCloseBy = 3;
constexpr int kSoonAhead = 7;

// The eight cells round a cell, each beside the one before.
std::array<Cell, 8> ringRound(const Board& board, Cell cell) {
    std::array<Cell, 8> ring{};
    Direction way = Direction::up;
    for (std::size_t at = 0; at < ring.size(); at += 2) {
        ring.at(at) = board.neighbour(cell, way);
        way = turnedRight(way);
        ring.at(at + 1) = board.neighbour(ring.at(at), way);
    }
    return ring;
}

// If the walls in the ring are all in one piece, any way through the cell can go round it instead.
bool hasWayRound(const Round& round, Cell cell) {
    const Field& field = round.field();
    const std::array ring = ringRound(round.board(), cell);
    int pieces = 0;
    for (Cell before = ring.back(); const Cell each : ring) {
        if (field.isWall(each) ? std::ranges::count(field.portals(), each, &Portal::cell) > 0
                               : !round.isEmpty(each)) {
            return false;
        }
        pieces += field.isWall(each) && !field.isWall(before) ? 1 : 0;
        before = each;
    }
    return pieces <= 1;
}

// Each floor cell beside the obstacle must keep two other ways out.
bool makesDeadEnd(const Round& round, Cell cell) {
    const Board& board = round.board();
    return std::ranges::any_of(kDirections, [&](Direction side) {
        const Cell beside = board.neighbour(cell, side);
        const auto isOtherWay = [&](Direction way) {
            const Cell next = board.neighbour(beside, way);
            return next != cell && board.isPlayable(next) && !round.field().isWall(next);
        };
        return !round.field().isWall(beside) && std::ranges::count_if(kDirections, isOtherWay) < 2;
    });
}

// Whether a head is close by, or would soon run into the cell if it went straight on.
bool isJustAhead(const Round& round, Cell cell) {
    return std::ranges::any_of(round.snakes(), [&](const Snake& snake) {
        Cell ahead = snake.head();
        for (int moves = 0; moves < kSoonAhead && ahead != cell && !round.field().isWall(ahead);
             ++moves) {
            ahead = round.field().neighbour(ahead, snake.heading());
        }
        return snake.isAlive() &&
               (ahead == cell || round.board().movesBetween(snake.head(), cell) <= kCloseBy);
    });
}

// A fair obstacle is not just ahead of a head, cuts off no floor, makes no dead end, and crowds no
// snake, item or portal.
bool isFairForObstacle(const Round& round, Cell cell) {
    return round.isEmpty(cell) && round.board().isPlayable(cell) && !isJustAhead(round, cell) &&
           hasWayRound(round, cell) && !makesDeadEnd(round, cell);
}

// Any cell at most `reach` columns and rows from another. kNoCell if the draw falls off the board.
Cell drawCellNear(const Board& board, Cell centre, int reach, Random& random) {
    Point point = board.pointOf(centre);
    point.x += random.below(2 * reach + 1) - reach;
    point.y += random.below(2 * reach + 1) - reach;
    return board.isInside(point) ? board.cellAt(point) : kNoCell;
}

// The food that was laid last, or kNoCell.
Cell newestFood(const Round& round) {
    Cell newest = kNoCell;
    for (const Item& item : round.items()) {
        newest = item.kind == Item::Kind::food ? item.cell : newest;
    }
    return newest;
}

// Every second meal leaves a wall somewhere.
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

// Each meal also lays a poisoned food for a time.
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

// A pair of portals stands somewhere new after each meal.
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

std::shared_ptr<const Modifier> wallsTwist() {
    return std::make_shared<Walls>();
}

std::shared_ptr<const Modifier> poisonTwist() {
    return std::make_shared<Poison>();
}

std::shared_ptr<const Modifier> portalsTwist() {
    return std::make_shared<Portals>();
}

}  // namespace snake
