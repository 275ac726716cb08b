#include "twists/fair_places.h"

#include <algorithm>
#include <array>
#include <cstddef>

namespace snake {
namespace {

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

}  // namespace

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

bool isFairForObstacle(const Round& round, Cell cell) {
    return round.isEmpty(cell) && round.board().isPlayable(cell) && !isJustAhead(round, cell) &&
           hasWayRound(round, cell) && !makesDeadEnd(round, cell);
}

Cell drawCellNear(const Board& board, Cell centre, int reach, Random& random) {
    Point point = board.pointOf(centre);
    point.x += random.below(2 * reach + 1) - reach;
    point.y += random.below(2 * reach + 1) - reach;
    return board.isInside(point) ? board.cellAt(point) : kNoCell;
}

Cell newestFood(const Round& round) {
    Cell newest = kNoCell;
    for (const Item& item : round.items()) {
        newest = item.kind == Item::Kind::food ? item.cell : newest;
    }
    return newest;
}

}  // namespace snake
