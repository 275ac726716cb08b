#include "duel/search/graph_search.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdlib>
#include <utility>
#include <vector>

#include "duel/search/graph_position.h"

namespace snake {
namespace {

// Paranoid alpha-beta, as in a plain duel: this snake moves first, and the rivals that are near see
// that move and reply together. The others stay as they lie.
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
            return other.isAlive() && other.length() + kSafeLead <= own().length();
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
        std::array<int, 4> noise{};
        for (int& each : noise) {
            each = random.below(skill_.noise + 1);
        }
        workLeft_ = rivals_.empty() ? kWorkWithNoRivalNear : kWork;
        const int deepest = root_.isOpen() ? std::min(skill_.depth, kOpenDepth) : skill_.depth;
        for (depth_ = 1; depth_ <= deepest && moves.count > 1 && workLeft_ > 0; ++depth_) {
            if (std::abs(searchRoot(moves, noise)) > kSureEnd / 2) {
                break;
            }
        }
        return directionTo(moves.list.front());
    }

private:
    // Work is counted in the squares that flood fills visit.
    static constexpr int kWork = 200'000;
    static constexpr int kWorkWithNoRivalNear = 30'000;
    static constexpr int kWorkForAReply = 30;
    static constexpr int kOpenDepth = 3;
    // In moves: how far off the nearest rival is still searched, and any other.
    static constexpr int kNearestRival = 8;
    static constexpr int kOtherRival = 4;
    static constexpr int kBoldOtherRival = 6;
    // The moves that a snake which is not searched may make up for in the flood fills.
    static constexpr int kHeadStart = 3;

    static constexpr int kSureEnd = 100'000'000;
    static constexpr int kEndAMoveLater = 100'000;
    static constexpr int kEndless = 2 * kSureEnd;
    // The most that a move is worth if heads may meet. PlayStyle::bold risks that at equal length.
    static constexpr int kMeetingRisk = -40'000;
    static constexpr int kBoldMeetingRisk = 2'000;
    static constexpr int kMeetingAMoveLater = 500;
    static constexpr int kRivalsMeetingRisk = 20'000;
    static constexpr int kLastRivalOut = 100'000;
    static constexpr int kRivalOut = 20'000;

    static constexpr int kMeal = 2'500;
    // For each move. Without it, the search postpones a meal that it is sure of.
    static constexpr int kMealSooner = 40;
    static constexpr int kMoveNearer = 100;  // to a food
    static constexpr int kClaimRange =
        24;                              // moves, at which being first at a food is worth nothing
    static constexpr int kFarFood = 20;  // moves
    static constexpr int kLonger = 3'000;
    // With more for its territory, a snake would hold the middle and never fetch its food.
    static constexpr int kWholeBoard = 2'000;
    static constexpr int kBoldWholeBoard = 4'500;
    // Once it is safely longer than its last rival, PlayStyle::bold wants room more than food.
    static constexpr int kSafeLead = 2;
    static constexpr int kChaseWholeBoard = 25'000;
    static constexpr int kShutIn = 50'000;
    static constexpr int kTight = 4'000;
    // A long snake in a crowd nearly always has less room than its length, and dies in pockets that
    // seem to have a way out. So PlayStyle::bold also counts how much it lacks, squared.
    static constexpr int kNoRoom = 40'000;
    static constexpr int kLittleRoom = 20'000;  // divided by the squares that a snake has left

    struct Window {
        int alpha;  // what this snake is sure of already
        int beta;   // what the rivals can hold it to

        // For the position after a move that is itself worth so much.
        Window less(int bonus) const { return {alpha - bonus, beta - bonus}; }
    };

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
            if (item.growth >= 0 && (food == kNoCell || movesTo(item.cell) < movesTo(food))) {
                food = item.cell;
            }
        }
        const Square square = sight_.squareOf(food);
        races_ = food == kNoCell ||
                 (hunts() && square != kNoSquare && sight_.distance(square) < kFarFood);
        if (!races_) {
            wayToFood_.update(food, own().head());
        }
    }

    // Brings the best move to the front, where it is tried first at the next depth.
    int searchRoot(Targets& moves, const std::array<int, 4>& noise) {
        int best = -kEndless;
        for (Square* move = moves.begin(); move != moves.end() && !isCutShort(); ++move) {
            const int bonus = noise[indexOf(directionTo(*move))];
            const int value = bonus + searchMove(root_, *move, {best - bonus, kEndless});
            // A move that was not searched to the end is still better than a sure loss.
            if (isCutShort() ? best < -kSureEnd / 2 : value > best) {
                best = value;
                std::rotate(moves.begin(), move, move + 1);
            }
        }
        return best;
    }

    // The max node.
    int searchMoves(const GraphPosition& position, Window window) {
        const int ply = position.head(side_).move;
        const Targets moves = orderedMoves(position, side_);
        if (moves.count == 0) {
            return kEndAMoveLater * ply - kSureEnd;
        }
        if (ply == depth_) {
            return evaluate(position);
        }
        int best = -kEndless;
        Square choice = kNoSquare;
        for (const Square move : moves) {
            const int value =
                searchMove(position, move, {std::max(window.alpha, best), window.beta});
            choice = value > best ? move : choice;
            best = std::max(best, value);
            if (best >= window.beta || isCutShort()) {
                break;
            }
        }
        history_[side_][choice] += (depth_ - ply) * (depth_ - ply);
        return best;
    }

    int searchMove(const GraphPosition& before, Square move, Window window) {
        // All snakes move at once, so a square beside a head that is as long is a risk. It is a
        // sure loss only if that head has no other way.
        const int ply = before.head(side_).move;
        int most = kEndless;
        for (const Side rival : rivals_) {
            if (before.head(rival).move == ply && leadOver(rival, before) <= 0 &&
                before.isBeside(rival, move)) {
                const int risk = winsTies(rival, before) ? kBoldMeetingRisk
                                                         : kMeetingRisk + kMeetingAMoveLater * ply;
                const bool isSure = before.targets(rival).count == 1;
                most = std::min(most, isSure ? kEndAMoveLater * (ply + 1) - kSureEnd : risk);
            }
        }
        if (most <= window.alpha) {
            return most;
        }
        window.beta = std::min(window.beta, most);
        GraphPosition next = before;
        const int bonus = next.advance(side_, move) ? kMeal + kMealSooner * (depth_ - ply) : 0;
        return std::min(most, bonus + searchReplies(before, next, 0, window.less(bonus)));
    }

    // The min nodes: one for each rival, from that one on. `before` is where the ply began.
    int searchReplies(const GraphPosition& before, const GraphPosition& position, std::size_t index,
                      Window window) {
        workLeft_ -= kWorkForAReply;
        if (index == rivals_.size()) {
            return searchMoves(position, window);
        }
        const auto searchOn = [&](const GraphPosition& next, int bonus) {
            return bonus + searchReplies(before, next, index + 1, window.less(bonus));
        };
        const Side rival = rivals_[index];
        const int ply = before.head(side_).move;
        if (position.head(rival).square == kNoSquare || position.head(rival).move > ply) {
            return searchOn(position, 0);  // it is out, or it rests
        }
        const Targets replies = orderedMoves(position, rival);
        if (replies.count == 0) {
            GraphPosition next = position;
            next.putOut(rival);
            return searchOn(next, rivalsAlive_ == 1 ? kLastRivalOut : kRivalOut);
        }
        int worst = kEndless;
        Square choice = kNoSquare;
        for (const Square reply : replies) {
            GraphPosition next = position;
            const int meal = next.advance(rival, reply) ? kMeal / rivalsAlive_ : 0;
            // The real rival cannot see this move, so it keeps off squares where heads could meet.
            const int risk =
                winsTies(rival, before) && before.isBeside(side_, reply) ? kRivalsMeetingRisk : 0;
            const int value = searchOn(next, hunts() ? risk - meal : 0);
            choice = value < worst ? reply : choice;
            worst = std::min(worst, value);
            window.beta = std::min(window.beta, worst);
            if (worst <= window.alpha) {
                break;
            }
        }
        history_[rival][choice] += (depth_ - ply) * (depth_ - ply);
        return worst;
    }

    // By the history heuristic.
    Targets orderedMoves(const GraphPosition& position, Side side) const {
        Targets moves = position.targets(side);
        moves.sortBy([&](Square move) { return history_[side][move]; });
        return moves;
    }

    int evaluate(const GraphPosition& position) {
        workLeft_ -= sight_.size();
        const PerSnake<GraphPosition::Share> shares =
            position.divide(side_, isBold(), std::max(depth_ - kHeadStart, 0) + 1);
        const GraphPosition::Share& share = shares[side_];
        int value = -dangerOf(share);
        if (races_ && share.food != kNoSquare) {
            value += kMoveNearer * std::max(kClaimRange - share.moveOfMeal, 0);
        } else if (!races_) {
            const Cell head = sight_.cellOf(position.head(side_).square);
            const int left = position.head(side_).meals > 0 ? 0 : movesToFood(head);
            value += kMoveNearer * (movesToFood(own().head()) - left);
        }
        if (hunts()) {
            value += wholeBoard_ * share.squares / sight_.size();
            const int percentLacking = 100 - std::min(100 * share.squares / own().length(), 100);
            value -= isBold() ? kNoRoom * percentLacking * percentLacking / 10'000 : 0;
            // What harms one rival also helps the others, so it counts for less among many.
            for (const Side rival : rivals_) {
                value += (dangerOf(shares[rival]) +
                          kLonger * std::clamp(leadOver(rival, position), -1, 1)) /
                         rivalsAlive_;
            }
        }
        return value;
    }

    static int dangerOf(const GraphPosition::Share& share) {
        const int danger = kLittleRoom / (share.squares + 4);
        if (share.room == Territory::Room::ample) {
            return danger;
        }
        return danger + (share.room == Territory::Room::tight ? kTight : kShutIn);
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

    int movesToFood(Cell cell) const { return wayToFood_.movesFrom(round_.board().pointOf(cell)); }
    const Snake& own() const { return round_.snake(side_); }
    bool hunts() const { return skill_.style != PlayStyle::forager; }
    bool isBold() const { return skill_.style == PlayStyle::bold; }
    bool isCutShort() const { return workLeft_ <= 0 && depth_ > 1; }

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
    int depth_ = 0;
    int workLeft_ = 0;
    PerSnake<std::array<int, Sight::kSquares>> history_{};
};

}  // namespace

Direction searchGraph(const Round& round, Side side, const Skill& skill, Sight& sight,
                      WayToFood& wayToFood, Random& random) {
    sight.lookFrom(round.field(), round.snake(side).head());
    return GraphSearch(round, side, skill, sight, wayToFood).chooseMove(random);
}

}  // namespace snake
