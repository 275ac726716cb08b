#include "levels/start.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <vector>

namespace snake {
namespace {

bool isFloor(const Board& board, Point point) {
    return board.ground(board.cellAt(point)) == Board::Ground::floor;
}

// Whether most of the floor lies behind the tail. On a cycle of cells, or between two, the snake
// can turn round. Anywhere else it never gets back past its tail.
bool isShutIn(const Board& board) {
    const Cell head = board.cellAt(board.layout().head);
    if (board.hasLoop() && board.isPlayable(head)) {
        return false;
    }
    CellArray<std::uint8_t> seen(board.mapSize().area());
    seen[board.cellAt(board.layout().tail)] = 1;
    const auto ahead = std::ranges::count_if(board.flood(head, seen),
                                             [&](Cell cell) { return board.isPlayable(cell); });
    return 2 * ahead < std::ssize(board.playableCells());
}

}  // namespace

std::vector<Point> floorBeside(const Board& board, Point point) {
    std::vector<Point> floor;
    for (const Direction side : kDirections) {
        if (isFloor(board, point + offsetOf(side))) {
            floor.push_back(point + offsetOf(side));
        }
    }
    return floor;
}

std::optional<Point> defaultHead(const Board& board) {
    CellArray<std::uint8_t> seen(board.mapSize().area());
    std::optional<Point> head;
    std::size_t largest = 0;
    const auto consider = [&](Point point) {
        const Cell cell = board.cellAt(point);
        const bool isNew =
            seen[cell] == 0 && isFloor(board, point) && floorBeside(board, point).size() >= 2;
        const std::size_t area = isNew ? board.flood(cell, seen).size() : 0;
        if (area > largest) {
            largest = area;
            head = point;
        }
    };
    consider(Layout().head);
    for (Cell cell = 0; cell < seen.size(); ++cell) {
        consider(board.pointOf(cell));
    }
    return head;
}

Point tailFacingOut(const Board& board) {
    const Layout& layout = board.layout();
    if (isShutIn(board)) {
        for (const Point other : floorBeside(board, layout.head)) {
            if (other != layout.tail) {
                return other;
            }
        }
    }
    return layout.tail;
}

}  // namespace snake
