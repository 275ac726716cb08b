// Seeded levels for property tests. Each has a start from which the snake can get away.
#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "base/random.h"
#include "rules/board.h"

namespace snake {

template <typename Range>
auto anyOneOf(const Range& range, Random& random) {
    return range[static_cast<std::size_t>(random.below(static_cast<int>(range.size())))];
}

// The head on any playable cell, and the tail on any floor beside it, be that a dead end.
inline Layout withAnyStart(Layout layout, Random& random) {
    const Board board(layout);
    const Cell head = anyOneOf(board.playableCells(), random);
    layout.head = board.pointOf(head);
    Cell tail = 0;
    while (board.ground(tail) != Board::Ground::floor) {
        tail = board.neighbour(head, anyOneOf(kDirections, random));
    }
    layout.tail = board.pointOf(tail);
    return layout;
}

// Single walls anywhere but on the square at the usual start, so that there is a loop.
inline Layout scatteredLevel(Size size, int wallsInHundred, bool wraps, Random& random) {
    Layout layout{.size = size, .wraps = wraps};
    for (int at = 0; at < size.area(); ++at) {
        const Point point{at % size.width + 1, at / size.width + 1};
        if (random.below(100) < wallsInHundred && (point.x / 2 != 1 || point.y / 2 != 1)) {
            layout.innerWalls.push_back(point);
        }
    }
    return withAnyStart(layout, random);
}

// Some of its walls become portals.
inline Layout smallLevelWithPortals(Random& random) {
    Layout layout = scatteredLevel({6 + random.below(4), 6 + random.below(3)}, 12,
                                   random.below(4) == 0, random);
    const std::vector<Point>& walls = layout.innerWalls;
    for (std::size_t pair = 0; pair < std::min<std::size_t>(walls.size() / 2, 3); ++pair) {
        layout.portals.push_back(
            {kPortalLetters[pair], {walls[pair], walls[walls.size() - 1 - pair]}});
    }
    return layout;
}

// 2x2 blocks on one grid, at any offset, of which a quarter are walls.
inline Layout blockLevel(Size size, Random& random) {
    const Point offset{random.below(2), random.below(2)};
    const Point first = Point{size.width / 4 * 2 - 1, size.height / 4 * 2 - 1} + offset;
    Layout layout{.size = size, .head = first + Point{1, 0}, .tail = first};
    for (int y = offset.y - 1; y <= size.height; y += 2) {
        for (int x = offset.x - 1; x <= size.width; x += 2) {
            const bool isInside = x > 0 && y > 0 && x < size.width && y < size.height;
            const bool isWall = !isInside || (random.below(4) == 0 && Point{x, y} != first);
            for (const Point point : {Point{x, y}, {x + 1, y}, {x, y + 1}, {x + 1, y + 1}}) {
                if (isWall && size.contains(point - Point{1, 1})) {
                    layout.innerWalls.push_back(point);
                }
            }
        }
    }
    return withAnyStart(layout, random);
}

}  // namespace snake
