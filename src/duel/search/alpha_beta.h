// What the two searches share. Both assume the worst ("paranoid" search): this snake moves first,
// and its rivals see that move and reply.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <utility>

#include "base/random.h"
#include "duel/search/search.h"

namespace snake {

// The number of a cell in the part of the board that a search sees.
using Square = unsigned;
inline constexpr Square kNoSquare = 0;  // for any cell out of sight

// Some of the squares beside a head.
struct Targets {
    std::array<Square, 4> list{};
    std::size_t count = 0;

    void add(Square square) { list[count++] = square; }
    Square* begin() { return list.data(); }
    const Square* begin() const { return list.data(); }
    Square* end() { return begin() + count; }
    const Square* end() const { return begin() + count; }

    // The highest rank first. Equals keep their order, which std::sort would not promise.
    template <typename Rank>
    void sortBy(Rank rank) {
        for (std::size_t next = 1; next < count; ++next) {
            for (std::size_t at = next; at > 0 && rank(list[at - 1]) < rank(list[at]); --at) {
                std::swap(list[at - 1], list[at]);
            }
        }
    }
};

// Whether snakes of so many cells in all are so short that they can hardly be shut in.
constexpr bool isOpenFor(int lengths, int squares) {
    constexpr int kSquaresForACell = 16;
    constexpr int kCellsToSpare = 4;
    return squares > kSquaresForACell * (lengths + kCellsToSpare);
}

// Whether a snake can live on in the squares that it reaches before any other.
enum class Room : std::uint8_t {
    ample,
    tight,   // it must fill its squares until a body round them has moved out of the way
    shutIn,  // it will have filled them before that
};

// What things are worth in both searches. Each has further weights of its own.
namespace worth {

inline constexpr int kWin = 100'000'000;
inline constexpr int kInfinite = 2 * kWin;
inline constexpr int kMeal = 2'500;
// Without a bonus for eating earlier, the search postpones a meal that it is sure of.
inline constexpr int kMealAMoveSooner = 40;
inline constexpr int kMoveNearer = 100;  // to a food
inline constexpr int kFarFood = 20;      // in moves
inline constexpr int kLonger = 3'000;
// Beyond this lead, a meal matters less than shutting the rival in.
inline constexpr int kSafeLead = 2;
inline constexpr int kRivalsHeadOnRisk = 20'000;
inline constexpr int kLittleRoom = 20'000;  // divided by the squares that a snake has left

// Win soon, and lose late: a real rival may yet go wrong.
constexpr int ofWin(int ply) {
    return kWin - 100'000 * ply;
}

// All snakes move at once, so a square beside a longer head is a risk and not a sure loss.
constexpr int ofHeadOnRisk(int ply) {
    return 500 * ply - 40'000;
}

constexpr int ofDanger(int squares, Room room, int littleRoom = kLittleRoom) {
    constexpr std::array kByRoom{0, 4'000, 50'000};  // in the order of Room
    return littleRoom / (squares + 4) + kByRoom[static_cast<std::size_t>(room)];
}

}  // namespace worth

struct Window {
    int alpha;  // what this snake is sure of already
    int beta;   // what the rivals can hold it to

    // For the position after a move that is itself worth so much.
    Window less(int bonus) const { return {alpha - bonus, beta - bonus}; }
};

// Alpha-beta search with iterative deepening, for one move. The caller knows the game, and gives
// each node `valueOf(move, window)`, which searches on from that move.
class AlphaBeta {
public:
    struct Choice {
        int value;
        Square move = kNoSquare;
    };

    // The caller counts work, and never time, so that a seed gives one game everywhere.
    void allow(int work) { workLeft_ = work; }
    void spend(int work) { workLeft_ -= work; }

    int depth() const { return depth_; }
    // For the history heuristic: how much it counts that a move was the best at this ply.
    int weightOf(int ply) const { return (depth_ - ply) * (depth_ - ply); }

    // Brings the best move to the front. It searches ever deeper, until the work is used up or a
    // win or loss is certain.
    void deepen(Targets& moves, const Skill& skill, bool isOpen, Random& random, auto directionTo,
                auto valueOf) {
        // Each direction has a random bonus, which stays the same at every depth.
        std::array<int, 4> noise{};
        std::ranges::generate(noise, [&] { return random.below(skill.noise + 1); });
        const int deepest = isOpen ? std::min(skill.depth, kDepthOnOpenBoard) : skill.depth;
        for (depth_ = 1; depth_ <= deepest && moves.count > 1 && workLeft_ > 0; ++depth_) {
            const int best = searchRoot(moves, [&](Square move, Window window) {
                const int bonus = noise[indexOf(directionTo(move))];
                return bonus + valueOf(move, Window{window.alpha - bonus, window.beta});
            });
            if (std::abs(best) > worth::kWin / 2) {
                break;
            }
        }
    }

    // The max node: it tries this snake's moves, until a beta cutoff.
    Choice maximise(const Targets& moves, Window window, auto valueOf) const {
        Choice best{-worth::kInfinite};
        for (const Square move : moves) {
            const int value =
                valueOf(move, Window{std::max(window.alpha, best.value), window.beta});
            best = value > best.value ? Choice{value, move} : best;
            if (best.value >= window.beta || isCutShort()) {
                break;
            }
        }
        return best;
    }

    // The min node: it tries a rival's replies, until an alpha cutoff.
    static Choice minimise(const Targets& replies, Window window, auto valueOf) {
        Choice worst{worth::kInfinite};
        for (const Square reply : replies) {
            const int value =
                valueOf(reply, Window{window.alpha, std::min(window.beta, worst.value)});
            worst = value < worst.value ? Choice{value, reply} : worst;
            if (worst.value <= window.alpha) {
                break;
            }
        }
        return worst;
    }

private:
    // On an open board, a deeper search finds only threats that need the rival to guess every move,
    // and avoiding them costs food.
    static constexpr int kDepthOnOpenBoard = 3;

    // The best move so far is tried first, so a pass that is cut short can only improve on it.
    int searchRoot(Targets& moves, auto valueOf) const {
        int best = -worth::kInfinite;
        for (Square* move = moves.begin(); move != moves.end() && !isCutShort(); ++move) {
            const int value = valueOf(*move, Window{best, worth::kInfinite});
            // A move that was not searched to the end is still better than a sure loss.
            if (isCutShort() ? best < -worth::kWin / 2 : value > best) {
                best = value;
                std::rotate(moves.begin(), move, move + 1);
            }
        }
        return best;
    }

    bool isCutShort() const { return workLeft_ <= 0 && depth_ > 1; }

    int depth_ = 0;
    int workLeft_ = 0;
};

}  // namespace snake
