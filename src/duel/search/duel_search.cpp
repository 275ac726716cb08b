#include "duel/search/duel_search.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "duel/search/graph_search.h"

namespace snake {
namespace {

// Work is counted in the bitboard rows that flood fills visit, and never in time, so that a seed
// gives one game everywhere.
constexpr int kWorkForAMove = 2'600'000;
constexpr int kWorkForANode = 200;
// With the heads further apart than this there is little to find, so the search does less work.
constexpr int kNear = 8;
constexpr int kFarWorkDivisor = 8;
// On an open board, a deeper search finds only threats that need the rival to guess every move,
// and avoiding them costs food.
constexpr int kDepthOnOpenBoard = 3;

constexpr int kWin = 100'000'000;
constexpr int kWinAMoveSooner = 100'000;
constexpr int kInfinite = 2 * kWin;
// A drawn round is played again. PlayStyle::bold prefers that to turning aside.
constexpr int kDraw = -20'000;
constexpr int kBoldDraw = -1'000;
// Both snakes move at once, so a square beside a longer head is a risk and not a sure loss.
constexpr int kOwnHeadOnRisk = -40'000;
constexpr int kRiskAMoveLater = 500;
constexpr int kRivalsHeadOnRisk = 20'000;
// Without a bonus for eating earlier, the search postpones a meal that it is sure of.
constexpr int kMealAMoveSooner = 40;

constexpr int kLongestLapse = 5;

// The search for one move. It assumes the worst ("paranoid" search): this snake moves first, and
// the rival sees that move and replies.
class AlphaBeta {
public:
    AlphaBeta(const Round& round, Side side, const Skill& skill, const WayToFood& wayToFood)
        : side_(side),
          rival_(rivalOf(side)),
          skill_(skill),
          movesLeft_(movesLeftIn(round)),
          heading_(round.snake(side).heading()),
          position_(round, side),
          evaluation_(round, side, position_, wayToFood, skill.style) {}

    Direction chooseMove(Random& random) && {
        // 1. Allot the work.
        const Square head = position_.head(side_);
        const Square rivalsHead = position_.head(rival_);
        const bool isNear =
            rivalsHead != kNoSquare && position_.distance(head, rivalsHead) <= kNear;
        workLeft_ = isNear ? kWorkForAMove : kWorkForAMove / kFarWorkDivisor;

        // 2. Draw a random bonus for each move. It stays the same at every depth.
        std::array<int, 4> noise{};
        for (int& each : noise) {
            each = random.below(skill_.noise + 1);
        }

        // 3. Iterative deepening, until the work is used up or a win or loss is certain.
        const int deepest =
            position_.isOpen() ? std::min(skill_.depth, kDepthOnOpenBoard) : skill_.depth;
        Targets moves = orderedMoves(side_);
        for (depth_ = 1; depth_ <= deepest && moves.count > 1 && workLeft_ > 0; ++depth_) {
            if (std::abs(searchRoot(moves, noise)) > kWin / 2) {
                break;
            }
        }
        return moves.count == 0 ? heading_ : directionTo(moves.list.front());
    }

private:
    struct Window {
        int alpha;  // what this snake is sure of already
        int beta;   // what the rival can hold it to
    };

    // Brings the best move to the front. That is tried first at the next depth, so a pass that is
    // cut short can only improve on it.
    int searchRoot(Targets& moves, const std::array<int, 4>& noise) {
        int best = -kInfinite;
        for (auto move = moves.begin(); move != moves.end(); ++move) {
            const int bonus = noise[indexOf(directionTo(*move))];
            const int value = bonus + searchReplies(0, *move, {best - bonus, kInfinite});
            // A move that was not searched to the end is still better than a sure loss.
            if (isCutShort() ? best < -kWin / 2 : value > best) {
                best = value;
                std::rotate(moves.begin(), move, move + 1);
            }
            if (isCutShort()) {
                break;
            }
        }
        return best;
    }

    // The max node.
    int searchMoves(int ply, Window window) {
        // 4. Stop at the round's last move, and evaluate at the horizon.
        if (ply == movesLeft_) {
            return valueOfEnd(ply, position_.lead(side_));
        }
        if (ply == depth_) {
            return evaluate(ply);
        }

        // 5. Generate the moves, best first. A snake with none crashes.
        Targets moves = orderedMoves(side_);
        if (moves.count == 0) {
            return valueOfEnd(ply, orderedMoves(rival_).count == 0 ? 0 : -1);
        }

        // 6. Try each, until a beta cutoff.
        int best = -kInfinite;
        Square choice = kNoSquare;
        for (const Square move : moves) {
            const int value = searchReplies(ply, move, {std::max(window.alpha, best), window.beta});
            if (value > best) {
                best = value;
                choice = move;
            }
            if (best >= window.beta || isCutShort()) {
                break;
            }
        }
        remember(ply, side_, choice);
        return best;
    }

    // The min node.
    int searchReplies(int ply, Square move, Window window) {
        // 7. Try each reply, until an alpha cutoff. A rival with none crashes, unless it can leave
        // the squares in sight.
        Targets replies = orderedMoves(rival_);
        if (replies.count == 0) {
            return position_.rim().has(position_.head(rival_)) ? evaluate(ply) : valueOfEnd(ply, 1);
        }
        int worst = kInfinite;
        Square choice = kNoSquare;
        for (const Square reply : replies) {
            const int value =
                searchPair(ply, move, reply, {window.alpha, std::min(window.beta, worst)});
            if (value < worst) {
                worst = value;
                choice = reply;
            }
            if (worst <= window.alpha) {
                break;
            }
        }
        remember(ply, rival_, choice);
        return worst;
    }

    int searchPair(int ply, Square move, Square reply, Window window) {
        // 8. Heads that meet end the round.
        const int lead = position_.lead(side_);
        if (move == reply) {
            const bool hadChoice = position_.targets(side_).count > 1;
            return lead < 0 && hadChoice ? kOwnHeadOnRisk + kRiskAMoveLater * ply
                                         : valueOfEnd(ply, lead);
        }

        // 9. Opponent modelling. The real rival cannot see this move, so a hunter expects it to
        // keep off every square on which the heads could meet.
        const bool rivalRisksHeadOn = skill_.style != PlayStyle::forager && winsTies() &&
                                      reply != kNoSquare &&
                                      position_.distance(position_.head(side_), reply) == 1;
        int bonus = rivalRisksHeadOn ? kRivalsHeadOnRisk : 0;

        // 10. Make both moves, search on, and unmake them.
        workLeft_ -= kWorkForANode;
        const std::optional<Side> eater = position_.make(side_, move, reply);
        bonus += (position_.lead(side_) - lead) * (depth_ - ply) * kMealAMoveSooner;
        const int value = bonus + searchMoves(ply + 1, {window.alpha - bonus, window.beta - bonus});
        position_.unmake(eater);
        return value;
    }

    // Move ordering: the move that was best when the heads last stood on these squares, and then by
    // the history heuristic. A rival out of sight has one move, which keeps it there.
    Targets orderedMoves(Side side) const {
        const Square head = position_.head(side);
        if (head == kNoSquare) {
            return {.list = {kNoSquare}, .count = 1};
        }
        const Square hashMove = hashMoves_[side][hashOfHeads()];
        const auto rank = [&](Square move) {
            return move == hashMove ? kInfinite : history_[side][move];
        };
        Targets moves = position_.targets(side);
        moves.sortBy(rank);
        return moves;
    }

    void remember(int ply, Side side, Square best) {
        hashMoves_[side][hashOfHeads()] = static_cast<std::uint16_t>(best);
        history_[side][best] += (depth_ - ply) * (depth_ - ply);
    }

    std::size_t hashOfHeads() const {
        return (position_.head(side_) * 1'237 + position_.head(rival_)) % kHashSize;
    }

    int evaluate(int ply) {
        const Territory territory = territoryOf(position_, winsTies() ? side_ : rival_);
        workLeft_ -= territory.work;
        return evaluation_.valueOf(position_, territory, ply);
    }

    // A win if `outcome` is above 0, and a loss below. Win soon, and lose late: a real rival may
    // yet go wrong.
    int valueOfEnd(int ply, int outcome) const {
        if (outcome == 0) {
            return skill_.style == PlayStyle::bold ? kBoldDraw : kDraw;
        }
        return (outcome > 0 ? 1 : -1) * (kWin - kWinAMoveSooner * ply);
    }

    // Whether this snake takes a square that both can reach at once.
    bool winsTies() const {
        return position_.lead(side_) >= (skill_.style == PlayStyle::bold ? 0 : 1);
    }

    bool isCutShort() const { return workLeft_ <= 0 && depth_ > 1; }

    Direction directionTo(Square move) const {
        return *std::ranges::find(kDirections, move, [&](Direction direction) {
            return position_.neighbour(position_.head(side_), direction);
        });
    }

    static constexpr std::size_t kHashSize = 4096;

    Side side_;
    Side rival_;
    Skill skill_;
    std::int64_t movesLeft_;
    Direction heading_;
    Position position_;
    PositionValue evaluation_;
    int depth_ = 0;
    int workLeft_ = 0;
    Both<std::array<std::uint16_t, kHashSize>> hashMoves_{};
    Both<std::array<int, Bitboard::kSquares>> history_{};
};

// Whether a Position holds all that there is to know.
bool isPlainDuel(const Round& round) {
    const auto isPlain = [](const Snake& snake) {
        return snake.isAlive() && snake.restLeft() == 0 && snake.growthLeft() == 0;
    };
    return round.snakes().size() == 2 && std::ranges::all_of(round.snakes(), isPlain) &&
           round.items().size() == 1 && round.food() && round.items().front().growth == 1 &&
           round.field().portals().empty() && round.field().builtWalls().empty();
}

}  // namespace

Direction DuelSearch::chooseMove(const Round& round, Side side) {
    if (lapses(round, side)) {
        return round.snake(side).heading();
    }
    WayToFood& wayToFood = wayToFood_ ? *wayToFood_ : wayToFood_.emplace(round.board());
    if (!isPlainDuel(round)) {
        Sight& sight = sight_ ? *sight_ : sight_.emplace(round.board());
        return searchGraph(round, side, skill_, sight, wayToFood, random_);
    }
    wayToFood.update(round.foodCell(), round.snake(side).head());
    return AlphaBeta(round, side, skill_, wayToFood).chooseMove(random_);
}

// Whether the snake goes straight on with no search. A lapse ends if it sees danger ahead.
bool DuelSearch::lapses(const Round& round, Side side) {
    if (lapseLeft_ == 0 && random_.below(100) < skill_.lapsePercent) {
        lapseLeft_ = 1 + random_.below(kLongestLapse);
    }
    if (lapseLeft_ == 0) {
        return false;
    }
    const Board& board = round.board();
    const Snake& own = round.snake(side);
    const Cell ahead = round.targetOf(side, own.heading());
    const bool mayMeet = std::ranges::any_of(round.snakes(), [&](const Snake& other) {
        return &other != &own && other.isAlive() && other.length() >= own.length() &&
               round.field().leadsTo(other.head(), ahead);
    });
    const bool isDanger = !round.isFree(ahead) || !board.isPlayable(ahead) || mayMeet;
    // No level overlooks a portal or poison.
    const bool standsOut = ahead != board.neighbour(own.head(), own.heading()) ||
                           round.isFree(ahead) != round.isSafe(ahead);
    const bool seesDanger = standsOut || (isDanger && random_.below(100) >= skill_.missPercent);
    lapseLeft_ = seesDanger ? 0 : lapseLeft_ - 1;
    return !seesDanger;
}

}  // namespace snake
