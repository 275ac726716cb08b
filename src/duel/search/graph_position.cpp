#include "duel/search/graph_position.h"

#include <algorithm>
#include <cstddef>
#include <gsl/assert>
#include <span>
#include <utility>

namespace snake {
namespace {

constexpr std::int16_t kNever = 30'000;

std::int16_t orNever(int move) {
    return static_cast<std::int16_t>(std::min<int>(move, kNever));
}

// One snake's flood fill.
struct Fill {
    std::array<std::uint16_t, Sight::kSquares + 1> queue;
    std::size_t next;
    std::size_t end;
    std::int16_t firstExit;  // the move at which a body beside it first opens

    // By one move. The search spends its time here, so the inner loop has no branch.
    void spread(const Sight& sight, std::span<std::int16_t> opensAt, int move) {
        std::size_t queued = end;
        std::int16_t exit = firstExit;
        for (std::size_t at = next; at < end; ++at) {
            for (const std::uint16_t square : sight.neighbours(queue[at])) {
                const std::int16_t opens = opensAt[square];
                const int isOpen = opens <= move ? 1 : 0;
                queue[queued] = square;
                queued += static_cast<std::size_t>(isOpen);
                opensAt[square] = std::max(opens, static_cast<std::int16_t>(isOpen * kNever));
                exit = std::min(exit, opensAt[square]);
            }
        }
        next = std::exchange(end, queued);
        firstExit = exit;
    }
};

}  // namespace

GraphPosition::GraphPosition(const Round& round, const Sight& sight) : sight_(&sight) {
    Expects(round.snakes().size() <= kMostSnakes);
    for (Side side = kFirst; side < round.snakes().size(); ++side) {
        const Snake& snake = round.snake(side);
        if (snake.isGone()) {
            continue;
        }
        // The tail's square is fatal on the first move and free after it, and so on up the body.
        int opens = snake.length() + snake.growthLeft() + snake.restLeft() + 1;
        for (const Cell cell : snake.body()) {
            opensAt_[sight.squareOf(cell)] = snake.isAlive() ? orNever(opens--) : kNever;
            owners_[sight.squareOf(cell)] = static_cast<std::uint8_t>(side + 1);
        }
        heads_[side] = {snake.isAlive() ? sight.squareOf(snake.head()) : kNoSquare,
                        snake.restLeft(), snake.length(), snake.growthLeft()};
    }
    for (const Item& item : round.items()) {
        const Square square = sight.squareOf(item.cell);
        if (item.isHarmful()) {
            opensAt_[square] = kNever;
        } else if (item.movesLeft == 0 || item.movesLeft >= sight.distance(square)) {
            meals_[square] = static_cast<std::uint8_t>(item.growth + 1);
        }
    }
    opensAt_[kNoSquare] = kNever;
}

bool GraphPosition::isOpen() const {
    int lengths = 0;
    for (const Head& each : heads_) {
        lengths += each.length;
    }
    return isOpenFor(lengths, sight_->size());
}

Targets GraphPosition::targets(Side side) const {
    Targets free;
    for (const Square square : sight_->neighbours(head(side).square)) {
        if (opensAt_[square] <= head(side).move + 1) {
            free.add(square);
        }
    }
    return free;
}

bool GraphPosition::advance(Side side, Square target) {
    Head& own = heads_[side];
    const int meal = std::exchange(meals_[target], std::uint8_t{0});
    own.square = target;
    ++own.move;
    own.meals += meal > 0 ? 1 : 0;
    if (meal > 1) {
        own.growthLeft += meal - 1;
        for (Square square = 1; square < Sight::kSquares; ++square) {
            const bool isBody = owners_[square] == side + 1 && opensAt_[square] > own.move;
            opensAt_[square] = orNever(opensAt_[square] + (isBody ? meal - 1 : 0));
        }
    }
    if (own.growthLeft > 0) {
        --own.growthLeft;
        ++own.length;
    }
    opensAt_[target] = orNever(own.move + own.length + own.growthLeft + 1);
    owners_[target] = static_cast<std::uint8_t>(side + 1);
    return meal > 0;
}

PerSnake<GraphPosition::Share> GraphPosition::divide(Side viewer, bool winsTies,
                                                     int firstMove) const {
    PerSquare<std::int16_t> opensAt = opensAt_;
    PerSnake<Fill> fills{};
    PerSnake<Share> shares{};
    Targets order;
    for (Side side = kFirst; side < kMostSnakes; ++side) {
        if (head(side).square != kNoSquare) {
            order.add(static_cast<Square>(side));
            fills[side].queue[fills[side].end++] = static_cast<std::uint16_t>(head(side).square);
            fills[side].firstExit = kNever;
        }
    }
    order.sortBy(
        [&](Side side) { return 2 * head(side).length + ((side == viewer) == winsTies ? 1 : 0); });
    const auto isSpreading = [](const Fill& fill) { return fill.next < fill.end; };
    for (int move = firstMove; std::ranges::any_of(fills, isSpreading); ++move) {
        for (const Side side : order) {
            Fill& fill = fills[side];
            if (move <= head(side).move) {
                continue;
            }
            fill.spread(*sight_, opensAt, move);
            for (std::size_t at = fill.next; at < fill.end && shares[side].food == kNoSquare;
                 ++at) {
                shares[side].food = meals_[fill.queue[at]] > 0 ? fill.queue[at] : kNoSquare;
                shares[side].moveOfMeal = move;
            }
        }
    }
    for (const Side side : order) {
        Share& share = shares[side];
        share.squares = static_cast<int>(fills[side].end) - 1;
        if (share.squares <= head(side).length) {
            const bool hasWayOut = fills[side].firstExit <= head(side).move + share.squares + 1;
            share.room = hasWayOut ? Room::tight : Room::shutIn;
        }
    }
    return shares;
}

}  // namespace snake
