#include "autopilot/duel/duel_search.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace snake {
namespace {

// Work is counted in cells of territory measured, and never in time, so that a seed gives one game
// everywhere.
constexpr std::int64_t kWorkForAMove = 200'000;
constexpr int kCellsCopiedPerWork = 20;
constexpr std::size_t kDeepest = 24;

// What things are worth. Each counts against this snake when the rival has it.
constexpr int kWin = 100'000'000;
constexpr int kShutIn = 50'000;      // the other snake is
constexpr int kLittleRoom = 20'000;  // divided by the cells that the other snake has left
constexpr int kWholeBoard = 1'000;   // as territory
constexpr int kMeal = 2'500;
constexpr int kMealAMoveSooner = 40;  // or it would put off a meal that it is sure of
constexpr int kFoodInReach = 2'000;   // and less for each move that is still to go
constexpr int kFarFood = 30;          // in moves

// A draw is played again, and this snake expects to win that.
constexpr int kDraw = -20'000;
constexpr int kInfinite = 2 * kWin;

int valueOfRoom(const Territory& territory, Side side) {
    const int cells = territory.cells[side];
    return kWholeBoard * cells / (territory.cells[kFirst] + territory.cells[kSecond] + 1) -
           kLittleRoom / (cells + 4) - (territory.isShutIn[side] ? kShutIn : 0);
}

}  // namespace

Direction DuelSearch::chooseMove(const Duel& duel, Side side) {
    prepare(duel, side);
    const std::array<int, 4> bonuses = bonusesTowardsFood();
    Moves moves = movesOf(duel, side);
    for (depth_ = 1; depth_ <= kDeepest && moves.count > 1 && workLeft_ > 0; ++depth_) {
        line_.resize(std::max(line_.size(), depth_ + 1), duel);
        // The best move so far is tried first, so a pass that is cut short can only improve on it.
        int best = -kInfinite;
        for (auto move = moves.begin(); move != moves.end(); ++move) {
            const int bonus = bonuses[indexOf(*move)];
            const int value = bonus + bestReply(0, *move, {best - bonus, kInfinite});
            const bool isCutShort = workLeft_ <= 0 && depth_ > 1;
            // A move that was not searched to the end is still better than a sure loss.
            if (isCutShort ? best < -kWin / 2 : value > best) {
                best = value;
                std::rotate(moves.begin(), move, move + 1);
            }
            if (isCutShort) {
                break;
            }
        }
        if (std::abs(best) > kWin / 2) {
            break;
        }
    }
    return moves.list.front();
}

void DuelSearch::prepare(const Duel& duel, Side side) {
    if (!voronoi_) {
        voronoi_ = std::make_unique<Voronoi>(duel.board());
        line_.push_back(duel);
    }
    side_ = side;
    line_.front() = duel;
    workLeft_ = kWorkForAMove;
    history_.fill(CellArray<int>(duel.board().mapSize().area()));
    movesToFood_ = std::make_unique<MovesTo>(duel.field(), duel.field().foodCell());
    const int lengths = duel.snake(kFirst).length() + duel.snake(kSecond).length();
    if (std::exchange(lengths_, lengths) != lengths) {
        const Size size = duel.board().size();
        movesUntilBonus_ =
            size.width + size.height + std::min(nearestToFood(duel).moves, size.area());
    }
    --movesUntilBonus_;
}

// The search leaves a food to a rival that is nearer to it. If that rival never takes it, the bonus
// grows with each move, until a step towards the food outweighs all but danger. Part of it is
// random, or the snake could circle for ever in time with a rival that blocks it.
std::array<int, 4> DuelSearch::bonusesTowardsFood() {
    const Duel& duel = line_.front();
    const Board& board = duel.board();
    const Cell head = duel.snake(side_).head();
    const int most = kMealAMoveSooner * std::clamp(-movesUntilBonus_, 0, kMeal / kMealAMoveSooner);
    std::array<int, 4> bonuses{};
    for (const Direction move : kDirections) {
        const bool leadsToFood =
            movesToFood_->from(board.neighbour(head, move)) < movesToFood_->fromHead(board, head);
        bonuses[indexOf(move)] = (leadsToFood ? most : 0) + random_.below(2 * most + 1);
    }
    return bonuses;
}

int DuelSearch::bestMove(std::size_t ply, Window window) {
    if (line_[ply].isOver()) {
        return valueOfEnd(ply);
    }
    if (ply == depth_) {
        return evaluate(ply);
    }
    int best = -kInfinite;
    Direction choice{};
    for (const Direction move : movesOf(line_[ply], side_)) {
        const int value = bestReply(ply, move, {std::max(window.alpha, best), window.beta});
        if (value > best) {
            best = value;
            choice = move;
        }
        if (best >= window.beta || workLeft_ <= 0) {
            break;
        }
    }
    addToHistory(ply, side_, choice);
    return best;
}

int DuelSearch::bestReply(std::size_t ply, Direction move, Window window) {
    int worst = kInfinite;
    Direction choice{};
    for (const Direction reply : movesOf(line_[ply], rivalOf(side_))) {
        Duel& next = line_[ply + 1];
        next = line_[ply];
        next.step(side_ == kFirst ? Both<Direction>{move, reply} : Both<Direction>{reply, move});
        workLeft_ -= 30 + next.board().mapSize().area() / kCellsCopiedPerWork;
        const int value = bestMove(ply + 1, {window.alpha, std::min(window.beta, worst)});
        if (value < worst) {
            worst = value;
            choice = reply;
        }
        if (worst <= window.alpha) {
            break;
        }
    }
    addToHistory(ply, rivalOf(side_), choice);
    return worst;
}

// The moves that are not sure to be fatal, the most promising first. With none, straight on.
DuelSearch::Moves DuelSearch::movesOf(const Duel& duel, Side side) const {
    const Snake& snake = duel.snake(side);
    const auto targetOf = [&](Direction move) {
        return duel.board().neighbour(snake.head(), move);
    };
    const auto historyOf = [&](Direction move) { return history_[side][targetOf(move)]; };
    const Direction ahead = snake.heading();
    Moves moves{.list = {ahead}};
    for (const Direction move : {ahead, turnedRight(ahead), turnedLeft(ahead)}) {
        if (snake.canMove(duel.field(), move) ||
            (targetOf(move) == duel.snake(rivalOf(side)).head() && duel.lead(side) >= 0)) {
            std::size_t at = moves.count++;
            for (; at > 0 && historyOf(moves.list[at - 1]) < historyOf(move); --at) {
                moves.list[at] = moves.list[at - 1];
            }
            moves.list[at] = move;
        }
    }
    moves.count = std::max<std::size_t>(moves.count, 1);
    return moves;
}

void DuelSearch::addToHistory(std::size_t ply, Side side, Direction move) {
    const Duel& duel = line_[ply];
    const auto height = static_cast<int>(depth_ - ply);
    history_[side][duel.board().neighbour(duel.snake(side).head(), move)] += height * height;
}

// Win soon, and lose late: a real rival may yet go wrong. A move here outweighs any bonus.
int DuelSearch::valueOfEnd(std::size_t ply) const {
    const std::optional<Side> winner = line_[ply].winner();
    if (!winner) {
        return kDraw;
    }
    return (*winner == side_ ? 1 : -1) * (kWin - kShutIn * static_cast<int>(ply));
}

int DuelSearch::evaluate(std::size_t ply) {
    const Duel& duel = line_[ply];
    const Side rival = rivalOf(side_);
    // The longer snake can take a contested cell, and at equal length this one will not risk it.
    const Territory territory = voronoi_->divide(duel, duel.lead(side_) > 0 ? side_ : rival);
    for (const Side side : kSides) {
        workLeft_ -= territory.cells[side] + duel.snake(side).length();
    }
    const auto mealsAhead = [&](std::size_t at) {
        return line_[at].lead(side_) - line_.front().lead(side_);
    };
    int value = valueOfRoom(territory, side_) - valueOfRoom(territory, rival) +
                kMeal * mealsAhead(ply) + valueOfFood(duel, territory);
    for (std::size_t at = 1; at < ply; ++at) {
        value += kMealAMoveSooner * mealsAhead(at);
    }
    return value;
}

// Food that has been eaten is not replaced, for nobody knows where the next will lie.
int DuelSearch::valueOfFood(const Duel& duel, const Territory& territory) const {
    if (!duel.field().food()) {
        return 0;
    }
    const Territory::Claim claim = territory.food ? *territory.food : nearestToFood(duel);
    // Far food is valued as if it were `kFarFood` away now, so that each move to it still counts.
    const int movesNow = nearestToFood(line_.front()).moves;
    const int excess = movesNow < MovesTo::kNoWay ? std::max(movesNow - kFarFood, 0) : 0;
    const int value =
        std::clamp(kFoodInReach - kMealAMoveSooner * (claim.moves - excess), 0, kFoodInReach);
    return claim.side == side_ ? value : -value;
}

// For food beyond the cells that Voronoi looks at.
Territory::Claim DuelSearch::nearestToFood(const Duel& duel) const {
    const auto claimOf = [&](Side side) {
        return Territory::Claim{side,
                                movesToFood_->fromHead(duel.board(), duel.snake(side).head())};
    };
    return std::ranges::min(claimOf(rivalOf(side_)), claimOf(side_), {}, &Territory::Claim::moves);
}

}  // namespace snake
