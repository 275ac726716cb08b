// The search of a plain duel, on bitboards.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "duel/search/position_value.h"

namespace snake {
namespace {

// Work is counted in the bitboard rows that flood fills visit.
constexpr int kWorkForAMove = 2'600'000;
constexpr int kWorkForANode = 200;
// With the heads further apart than this there is little to find, so the search does less work.
constexpr int kNear = 8;
constexpr int kFarWorkDivisor = 8;
// A drawn round is played again. PlayStyle::bold prefers that to turning aside.
constexpr int kDraw = -20'000;
constexpr int kBoldDraw = -1'000;

class DuelSearch {
public:
    DuelSearch(const Round& round, Side side, const Skill& skill, const WayToFood& wayToFood)
        : side_(side),
          rival_(rivalOf(side)),
          skill_(skill),
          movesLeft_(movesLeftIn(round)),
          heading_(round.snake(side).heading()),
          position_(round, side),
          evaluation_(round, side, position_, wayToFood, skill.style) {}

    Direction chooseMove(Random& random) && {
        const Square head = position_.head(side_);
        const Square rivalsHead = position_.head(rival_);
        const bool isNear =
            rivalsHead != kNoSquare && position_.distance(head, rivalsHead) <= kNear;
        search_.allow(isNear ? kWorkForAMove : kWorkForAMove / kFarWorkDivisor);
        Targets moves = orderedMoves(side_);
        search_.deepen(
            moves, skill_, position_.isOpen(), random,
            [&](Square move) { return directionTo(move); },
            [&](Square move, Window window) { return searchReplies(0, move, window); });
        return moves.count == 0 ? heading_ : directionTo(moves.list.front());
    }

private:
    int searchMoves(int ply, Window window) {
        // 1. Stop at the round's last move, and evaluate at the horizon.
        if (ply == movesLeft_) {
            return valueOfEnd(ply, position_.lead(side_));
        }
        if (ply == search_.depth()) {
            return evaluate(ply);
        }

        // 2. Generate the moves, best first. A snake with none crashes.
        const Targets moves = orderedMoves(side_);
        if (moves.count == 0) {
            return valueOfEnd(ply, orderedMoves(rival_).count == 0 ? 0 : -1);
        }

        // 3. Take the best.
        return remember(ply, side_,
                        search_.maximise(moves, window, [&](Square move, Window narrower) {
                            return searchReplies(ply, move, narrower);
                        }));
    }

    int searchReplies(int ply, Square move, Window window) {
        // 4. Expect the worst reply. A rival with none crashes, unless it can leave the squares in
        // sight.
        const Targets replies = orderedMoves(rival_);
        if (replies.count == 0) {
            return position_.rim().has(position_.head(rival_)) ? evaluate(ply) : valueOfEnd(ply, 1);
        }
        return remember(ply, rival_,
                        AlphaBeta::minimise(replies, window, [&](Square reply, Window narrower) {
                            return searchPair(ply, move, reply, narrower);
                        }));
    }

    int searchPair(int ply, Square move, Square reply, Window window) {
        // 5. Heads that meet end the round.
        const int lead = position_.lead(side_);
        if (move == reply) {
            const bool hadChoice = position_.targets(side_).count > 1;
            return lead < 0 && hadChoice ? worth::ofHeadOnRisk(ply) : valueOfEnd(ply, lead);
        }

        // 6. Opponent modelling. The real rival cannot see this move, so a hunter expects it to
        // keep off every square on which the heads could meet.
        const bool rivalRisksHeadOn = skill_.style != PlayStyle::forager && winsTies() &&
                                      reply != kNoSquare &&
                                      position_.distance(position_.head(side_), reply) == 1;
        int bonus = rivalRisksHeadOn ? worth::kRivalsHeadOnRisk : 0;

        // 7. Make both moves, search on, and unmake them.
        search_.spend(kWorkForANode);
        const std::optional<Side> eater = position_.make(side_, move, reply);
        bonus += (position_.lead(side_) - lead) * (search_.depth() - ply) * worth::kMealAMoveSooner;
        const int value = bonus + searchMoves(ply + 1, window.less(bonus));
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
            return move == hashMove ? worth::kInfinite : history_[side][move];
        };
        Targets moves = position_.targets(side);
        moves.sortBy(rank);
        return moves;
    }

    // Gives the value of the choice.
    int remember(int ply, Side side, AlphaBeta::Choice best) {
        hashMoves_[side][hashOfHeads()] = static_cast<std::uint16_t>(best.move);
        history_[side][best.move] += search_.weightOf(ply);
        return best.value;
    }

    std::size_t hashOfHeads() const {
        return (position_.head(side_) * 1'237 + position_.head(rival_)) % kHashSize;
    }

    int evaluate(int ply) {
        const Territory territory = territoryOf(position_, winsTies() ? side_ : rival_);
        search_.spend(territory.work);
        return evaluation_.valueOf(position_, territory, ply);
    }

    // A win if `outcome` is above 0, and a loss below.
    int valueOfEnd(int ply, int outcome) const {
        if (outcome == 0) {
            return skill_.style == PlayStyle::bold ? kBoldDraw : kDraw;
        }
        return outcome > 0 ? worth::ofWin(ply) : -worth::ofWin(ply);
    }

    // Whether this snake takes a square that both can reach at once.
    bool winsTies() const {
        return position_.lead(side_) >= (skill_.style == PlayStyle::bold ? 0 : 1);
    }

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
    AlphaBeta search_;
    Both<std::array<std::uint16_t, kHashSize>> hashMoves_{};
    Both<std::array<int, Bitboard::kSquares>> history_{};
};

}  // namespace

Direction searchDuel(const Round& round, Side side, const Skill& skill, WayToFood& wayToFood,
                     Random& random) {
    wayToFood.update(round.foodCell(), round.snake(side).head());
    return DuelSearch(round, side, skill, wayToFood).chooseMove(random);
}

}  // namespace snake
