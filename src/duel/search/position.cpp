#include "duel/search/position.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace snake {
namespace {

// For a place that is less than one lap outside 0 .. cells-1.
int intoRange(int place, int cells) {
    if (place < 0) {
        return place + cells;
    }
    return place < cells ? place : place - cells;
}

}  // namespace

Position::Axis::Axis(int boardCells, int head, bool boardWraps)
    : cells(boardCells),
      length(std::min(cells, Bitboard::kWidth)),
      first(boardWraps ? intoRange(head - 1 - length / 2, cells) + 1
                       : std::clamp(head - length / 2, 1, cells - length + 1)),
      wraps(boardWraps && length == cells) {}

Position::Position(const Round& round, Side viewer)
    : board_(round.board()),
      across_(board_.size().width, board_.pointOf(round.snake(viewer).head()).x,
              board_.layout().wraps),
      down_(board_.size().height, board_.pointOf(round.snake(viewer).head()).y,
            board_.layout().wraps) {
    for (int y = 0; y < down_.length; ++y) {
        for (int x = 0; x < across_.length; ++x) {
            const Square square = Bitboard::squareAt({x, y});
            const Cell cell = cellOf(square);
            if (board_.isFloor(cell)) {
                floor_.add(square);
            }
            if (board_.isPlayable(cell)) {
                playable_.add(square);
            }
            const bool isOnEdge =
                x == 0 || y == 0 || x == across_.length - 1 || y == down_.length - 1;
            if (isOnEdge && board_.isFloor(cell) &&
                std::ranges::any_of(kDirections, [&](Direction way) {
                    const Cell beside = board_.neighbour(cell, way);
                    return board_.isFloor(beside) && squareOf(beside) == kNoSquare;
                })) {
                rim_.add(square);
            }
        }
    }
    for (const Side side : kSides) {
        for (const Cell cell : std::views::reverse(round.snake(side).body())) {
            trails_[side].push_back(squareOf(cell));
            bodies_.add(head(side));
        }
    }
    if (const Square food = squareOf(round.foodCell()); food != kNoSquare) {
        food_ = food;
    }
}

std::optional<Side> Position::make(Side mover, Square move, Square reply) {
    std::optional<Side> eater;
    for (const Side side : kSides) {
        const Square target = side == mover ? move : reply;
        trails_[side].push_back(target);
        bodies_.add(target);
        if (target == food_) {
            eater = side;
            food_.reset();
        } else {
            bodies_.remove(trails_[side][tails_[side]++]);
        }
    }
    return eater;
}

void Position::unmake(std::optional<Side> eater) {
    for (const Side side : kSides) {
        if (side == eater) {
            food_ = head(side);
        } else {
            bodies_.add(trails_[side][--tails_[side]]);
        }
        bodies_.remove(head(side));
        trails_[side].pop_back();
    }
}

Cell Position::cellOf(Square square) const {
    const auto [x, y] = Bitboard::pointOf(square);
    return board_.cellAt({intoRange(across_.first - 1 + x, across_.cells) + 1,
                          intoRange(down_.first - 1 + y, down_.cells) + 1});
}

Square Position::squareOf(Cell cell) const {
    const auto [x, y] = board_.pointOf(cell) - Point{across_.first, down_.first};
    return squareIfInSight({intoRange(x, across_.cells), intoRange(y, down_.cells)});
}

Square Position::squareIfInSight(Point point) const {
    return Size{across_.length, down_.length}.contains(point) ? Bitboard::squareAt(point)
                                                              : kNoSquare;
}

Square Position::neighbour(Square square, Direction direction) const {
    const auto [x, y] = Bitboard::pointOf(square) + offsetOf(direction);
    return squareIfInSight({across_.wraps ? intoRange(x, across_.length) : x,
                            down_.wraps ? intoRange(y, down_.length) : y});
}

int Position::distance(Square from, Square to) const {
    const auto [x, y] = Bitboard::pointOf(from) - Bitboard::pointOf(to);
    return movesAlong(x, across_.length, across_.wraps) + movesAlong(y, down_.length, down_.wraps);
}

bool Position::isOpen() const {
    return isOpenFor(length(kFirst) + length(kSecond), playable_.count());
}

Targets Position::targets(Side side) const {
    const Square neck = trails_[side][trails_[side].size() - 2];
    Targets free;
    for (const Direction direction : kDirections) {
        if (const Square square = neighbour(head(side), direction); isFree(square)) {
            free.add(square);
            if (square + neck == 2 * head(side)) {
                std::swap(free.list.front(), free.list[free.count - 1]);
            }
        }
    }
    return free;
}

}  // namespace snake
