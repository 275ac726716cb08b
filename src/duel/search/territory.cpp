// Divides a position between its two snakes, by flood fills on bitboards.

#include <algorithm>
#include <cstddef>
#include <span>

#include "duel/search/position.h"

namespace snake {
namespace {

using BitRow = Bitboard::Row;

// Two flood fills, one from each head, which take turns to spread by one move.
template <std::size_t kRowCount>
class Voronoi {
public:
    explicit Voronoi(const Position& position)
        : position_(position), rows_(static_cast<std::size_t>(position.down().length)) {
        for (std::size_t row = 0; row < Bitboard::kRows; ++row) {
            open_.rows[row] = position.playable().rows[row] & ~position.bodies().rows[row];
        }
        for (const Side side : kSides) {
            isDone_[side] = position.head(side) == kNoSquare;
            frontier_[side].add(position.head(side));
        }
    }

    Territory divide(Side winsTies) && {
        for (int move = 1; !isDone_[kFirst] || !isDone_[kSecond]; ++move) {
            for (const Side side : {winsTies, rivalOf(winsTies)}) {
                if (!isDone_[side]) {
                    advance(side, move);
                }
            }
            openTails(move);
        }
        for (const Side side : kSides) {
            const int squares = owned_[side].count();
            territory_.squares[side] = squares;
            if (squares <= position_.length(side) && !position_.rim().has(position_.head(side)) &&
                !owned_[side].meets(position_.rim())) {
                territory_.room[side] = hasWayOut(side, squares) ? Room::tight : Room::shutIn;
            }
        }
        return territory_;
    }

private:
    void advance(Side side, int move) {
        const std::optional<Square> food = position_.food();
        if (!spread(side)) {
            isDone_[side] = true;
        } else if (food && frontier_[side].has(*food)) {
            territory_.food = {side, move};
        }
        territory_.work += static_cast<int>(kRowCount);
    }

    // Takes the open squares beside those taken last. Returns whether there were any.
    bool spread(Side side) {
        auto& last = frontier_[side].rows;
        auto next = last;
        forEachRow([&](std::size_t row) {
            next[row] = last[row] << 1U | last[row] >> 1U | last[row - 1] | last[row + 1];
        });
        if (position_.across().wraps) {
            const int end = position_.across().length - 1;
            forEachRow([&](std::size_t row) { next[row] |= last[row] << end | last[row] >> end; });
        }
        if (position_.down().wraps) {
            next[1] |= last[rows_];
            next[rows_] |= last[1];
        }
        BitRow anyTaken = 0;
        forEachRow([&](std::size_t row) {
            next[row] &= open_.rows[row];
            open_.rows[row] ^= next[row];
            anyTaken |= next[row];
        });
        forEachRow([&](std::size_t row) { owned_[side].rows[row] |= next[row]; });
        last = next;
        return anyTaken != 0;
    }

    // Whether a body square beside the territory opens before the snake has used that up.
    bool hasWayOut(Side side, int squares) const {
        const auto isExit = [&](Square square) {
            return !owned_[kFirst].has(square) && !owned_[kSecond].has(square) &&
                   position_.playable().has(square) &&
                   std::ranges::any_of(kDirections, [&](Direction direction) {
                       return owned_[side].has(position_.neighbour(square, direction));
                   });
        };
        return std::ranges::any_of(kSides, [&](Side each) {
            const auto opening =
                static_cast<std::size_t>(std::min(squares, position_.length(each)));
            return std::ranges::any_of(position_.body(each).first(opening), isExit);
        });
    }

    // The search spends its time here. With a fixed count, compilers do several rows at once.
    template <typename Action>
    static void forEachRow(Action action) {
        for (std::size_t row = 1; row <= kRowCount; ++row) {
            action(row);
        }
    }

    // A tail's square is fatal on the first move and free after it, and so on up the body.
    void openTails(int move) {
        for (const Side side : kSides) {
            if (move <= position_.length(side)) {
                const Square tail = position_.body(side)[static_cast<std::size_t>(move - 1)];
                if (position_.playable().has(tail)) {
                    open_.add(tail);
                }
            }
        }
    }

    const Position& position_;
    std::size_t rows_;
    Bitboard open_;
    Both<Bitboard> frontier_;
    Both<Bitboard> owned_;
    Both<bool> isDone_{};
    Territory territory_;
};

}  // namespace

Territory territoryOf(const Position& position, Side winsTies) {
    constexpr int kHalf = Bitboard::kWidth / 2;
    return position.down().length <= kHalf ? Voronoi<kHalf>(position).divide(winsTies)
                                           : Voronoi<Bitboard::kWidth>(position).divide(winsTies);
}

}  // namespace snake
