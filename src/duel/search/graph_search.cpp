// The search of any round but a plain duel, on a graph of the cells in sight.

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>
#include <vector>

#include "duel/search/graph_position.h"

namespace snake {
namespace {

// The rivals that are near reply together. The others stay as they lie.
class GraphSearch {
public:
    GraphSearch(const Round& round, Side side, const Skill& skill, const Sight& sight,
                WayToFood& wayToFood)
        : round_(round),
          side_(side),
          skill_(skill),
          sight_(sight),
          wayToFood_(wayToFood),
          root_(round, sight) {
        chooseRivals();
        chooseFood();
        const auto isBehind = [&](const Snake& other) {
            return other.isAlive() && other.length() + worth::kSafeLead <= own().length();
        };
        if (isBold()) {
            const bool chases = rivalsAlive_ == 1 && std::ranges::any_of(round.snakes(), isBehind);
            wholeBoard_ = chases ? kChaseWholeBoard : kBoldWholeBoard;
        }
    }

    Direction chooseMove(Random& random) && {
        Targets moves = root_.targets(side_);
        if (moves.count == 0) {
            // Poison or a dead end is better than a crash.
            return std::ranges::max(kDirections, {}, [&](Direction way) {
                return std::pair(round_.canMove(way, side_), way == own().heading());
            });
        }
        // Straight on comes first, so that a snake does not zigzag.
        moves.sortBy([&](Square move) { return directionTo(move) == own().heading(); });
        search_.allow(rivals_.empty() ? kWorkWithNoRivalNear : kWork);
        search_.deepen(
            moves, skill_, root_.isOpen(), random, [&](Square move) { return directionTo(move); },
            [&](Square move, Window window) { return searchMove(root_, move, window); });
        return directionTo(moves.list.front());
    }

private:
    // Work is counted in the squares that flood fills visit.
    static constexpr int kWork = 200'000;
    static constexpr int kWorkWithNoRivalNear = 30'000;
    static constexpr int kWorkForAReply = 30;

    // In moves: how far off the nearest rival is still searched, and any other.
    static constexpr int kNearestRival = 8;
    static constexpr int kOtherRival = 4;
    static constexpr int kBoldOtherRival = 6;
    // The moves that a snake which is not searched may make up for in the flood fills.
    static constexpr int kHeadStart = 3;

    // PlayStyle::bold risks a meeting of heads at equal length, and values such a move at most so.
    static constexpr int kBoldHeadOnRisk = 2'000;
    static constexpr int kLastRivalOut = 100'000;
    static constexpr int kRivalOut = 20'000;
    // In moves: at this distance, being first at a food is worth nothing.
    static constexpr int kClaimRange = 24;

    // With more for its territory, a snake would hold the middle and never fetch its food.
    static constexpr int kWholeBoard = 2'000;
    static constexpr int kBoldWholeBoard = 4'500;
    // Once it is safely longer than its last rival, PlayStyle::bold wants room more than food.
    static constexpr int kChaseWholeBoard = 25'000;
    // A long snake in a crowd nearly always has less room than its length, and dies in pockets that
    // seem to have a way out. So PlayStyle::bold also counts how much it lacks, squared.
    static constexpr int kNoRoom = 40'000;

    void chooseRivals() {
        Targets inSight;
        for (Side other = kFirst; other < round_.snakes().size(); ++other) {
            rivalsAlive_ += other != side_ && round_.snake(other).isAlive() ? 1 : 0;
            if (other != side_ && root_.head(other).square != kNoSquare) {
                inSight.add(static_cast<Square>(other));
            }
        }
        const auto distanceOf = [&](Side other) {
            return sight_.distance(root_.head(other).square);
        };
        inSight.sortBy([&](Side other) { return -distanceOf(other); });
        const int reach = isBold() ? kBoldOtherRival : kOtherRival;
        for (const Side other : inSight) {
            if (distanceOf(other) <= (rivals_.empty() ? kNearestRival : reach)) {
                rivals_.push_back(other);
            }
        }
    }

    // A forager heads for the nearest food that it can win, or else the nearest of all. So does a
    // hunter if that is far. Otherwise it asks in each position which food it can win from there.
    void chooseFood() {
        const Cell won = sight_.cellOf(root_.divide(side_, false, 1)[side_].food);
        const auto movesTo = [&](Cell food) {
            return food == won ? 0 : round_.board().movesBetween(own().head(), food);
        };
        Cell food = kNoCell;
        for (const Item& item : round_.items()) {
            if (!item.isHarmful() && (food == kNoCell || movesTo(item.cell) < movesTo(food))) {
                food = item.cell;
            }
        }
        const Square square = sight_.squareOf(food);
        races_ = food == kNoCell ||
                 (hunts() && square != kNoSquare && sight_.distance(square) < worth::kFarFood);
        if (!races_) {
            wayToFood_.update(food, own().head());
        }
    }

    int searchMoves(const GraphPosition& position, Window window) {
        const int ply = position.head(side_).move;
        const Targets moves = orderedMoves(position, side_);
        if (moves.count == 0) {
            return -worth::ofWin(ply);
        }
        if (ply == search_.depth()) {
            return evaluate(position);
        }
        const AlphaBeta::Choice best = search_.maximise(
            moves, window,
            [&](Square move, Window narrower) { return searchMove(position, move, narrower); });
        history_[side_][best.move] += search_.weightOf(ply);
        return best.value;
    }

    int searchMove(const GraphPosition& before, Square move, Window window) {
        // A square beside a head that is as long is a risk, and a sure loss if that has no other
        // way.
        const int ply = before.head(side_).move;
        int most = worth::kInfinite;
        for (const Side rival : rivals_) {
            if (before.head(rival).move == ply && leadOver(rival, before) <= 0 &&
                before.isBeside(rival, move)) {
                const int risk =
                    winsTies(rival, before) ? kBoldHeadOnRisk : worth::ofHeadOnRisk(ply);
                const bool isSure = before.targets(rival).count == 1;
                most = std::min(most, isSure ? -worth::ofWin(ply + 1) : risk);
            }
        }
        if (most <= window.alpha) {
            return most;
        }
        window.beta = std::min(window.beta, most);
        GraphPosition next = before;
        const int meal = worth::kMeal + worth::kMealAMoveSooner * (search_.depth() - ply);
        const int bonus = next.advance(side_, move) ? meal : 0;
        return std::min(most, bonus + searchReplies(before, next, 0, window.less(bonus)));
    }

    // The min nodes: one for each rival, from that one on. `before` is where the ply began.
    int searchReplies(const GraphPosition& before, const GraphPosition& position, std::size_t index,
                      Window window) {
        search_.spend(kWorkForAReply);
        if (index == rivals_.size()) {
            return searchMoves(position, window);
        }
        const auto searchOn = [&](const GraphPosition& next, int bonus, Window within) {
            return bonus + searchReplies(before, next, index + 1, within.less(bonus));
        };
        const Side rival = rivals_[index];
        const int ply = before.head(side_).move;
        if (position.head(rival).square == kNoSquare || position.head(rival).move > ply) {
            return searchOn(position, 0, window);  // it is out, or it rests
        }
        const Targets replies = orderedMoves(position, rival);
        if (replies.count == 0) {
            GraphPosition next = position;
            next.putOut(rival);
            return searchOn(next, rivalsAlive_ == 1 ? kLastRivalOut : kRivalOut, window);
        }
        const auto valueOf = [&](Square reply, Window narrower) {
            GraphPosition next = position;
            const int meal = next.advance(rival, reply) ? worth::kMeal / rivalsAlive_ : 0;
            // The real rival cannot see this move, so it keeps off squares where heads could meet.
            const bool mayMeet = winsTies(rival, before) && before.isBeside(side_, reply);
            const int risk = mayMeet ? worth::kRivalsHeadOnRisk : 0;
            return searchOn(next, hunts() ? risk - meal : 0, narrower);
        };
        const AlphaBeta::Choice worst = AlphaBeta::minimise(replies, window, valueOf);
        history_[rival][worst.move] += search_.weightOf(ply);
        return worst.value;
    }

    // By the history heuristic.
    Targets orderedMoves(const GraphPosition& position, Side side) const {
        Targets moves = position.targets(side);
        moves.sortBy([&](Square move) { return history_[side][move]; });
        return moves;
    }

    int evaluate(const GraphPosition& position) {
        search_.spend(sight_.size());
        const PerSnake<GraphPosition::Share> shares =
            position.divide(side_, isBold(), std::max(search_.depth() - kHeadStart, 0) + 1);
        const GraphPosition::Share& share = shares[side_];
        int value = -worth::ofDanger(share.squares, share.room);
        if (races_ && share.food != kNoSquare) {
            value += worth::kMoveNearer * std::max(kClaimRange - share.moveOfMeal, 0);
        } else if (!races_) {
            const Cell head = sight_.cellOf(position.head(side_).square);
            const int left = position.head(side_).meals > 0 ? 0 : wayToFood_.movesFrom(head);
            value += worth::kMoveNearer * (wayToFood_.movesFrom(own().head()) - left);
        }
        if (hunts()) {
            value += wholeBoard_ * share.squares / sight_.size();
            const int percentLacking = 100 - std::min(100 * share.squares / own().length(), 100);
            value -= isBold() ? kNoRoom * percentLacking * percentLacking / 10'000 : 0;
            // What harms one rival also helps the others, so it counts for less among many.
            for (const Side rival : rivals_) {
                value += (worth::ofDanger(shares[rival].squares, shares[rival].room) +
                          worth::kLonger * std::clamp(leadOver(rival, position), -1, 1)) /
                         rivalsAlive_;
            }
        }
        return value;
    }

    int leadOver(Side rival, const GraphPosition& position) const {
        return position.head(side_).length - position.head(rival).length;
    }

    bool winsTies(Side rival, const GraphPosition& position) const {
        return leadOver(rival, position) >= (isBold() ? 0 : 1);
    }

    Direction directionTo(Square move) const {
        return round_.field().directionBetween(own().head(), sight_.cellOf(move));
    }

    const Snake& own() const { return round_.snake(side_); }
    bool hunts() const { return skill_.style != PlayStyle::forager; }
    bool isBold() const { return skill_.style == PlayStyle::bold; }

    const Round& round_;
    Side side_;
    Skill skill_;
    const Sight& sight_;
    WayToFood& wayToFood_;
    GraphPosition root_;
    std::vector<Side> rivals_;  // whose replies are searched
    int rivalsAlive_ = 0;
    bool races_ = false;  // whether it asks who is first at each food, or just heads for one
    int wholeBoard_ = kWholeBoard;  // the value of having all of it as territory
    AlphaBeta search_;
    PerSnake<std::array<int, Sight::kSquares>> history_{};
};

}  // namespace

Direction searchGraph(const Round& round, Side side, const Skill& skill, Sight& sight,
                      WayToFood& wayToFood, Random& random) {
    sight.lookFrom(round.field(), round.snake(side).head());
    return GraphSearch(round, side, skill, sight, wayToFood).chooseMove(random);
}

}  // namespace snake
