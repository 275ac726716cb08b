#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>

#include "base/text.h"

namespace snake {

// A column and a row, from 0 at the top left.
struct Point {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
};

struct Size {
    int width = 0;
    int height = 0;

    constexpr int area() const { return width * height; }
    constexpr bool contains(Point p) const {
        return p.x >= 0 && p.y >= 0 && p.x < width && p.y < height;
    }
    constexpr bool fitsIn(Size outer) const {
        return width <= outer.width && height <= outer.height;
    }
    friend constexpr bool operator==(Size, Size) = default;
};

inline std::string toText(Size size) {
    return concat(size.width, 'x', size.height);
}

// The moves between two places `gap` apart in a row or column, whose ends may be joined.
inline int movesAlong(int gap, int cells, bool wraps) {
    const int direct = std::abs(gap);
    return wraps ? std::min(direct, cells - direct) : direct;
}

// The order is part of what a seed means: the maze picks among directions by position.
enum class Direction : std::uint8_t { left, right, up, down };

inline constexpr std::array kDirections{Direction::left, Direction::right, Direction::up,
                                        Direction::down};

constexpr std::size_t indexOf(Direction direction) {
    return static_cast<std::size_t>(direction);
}

constexpr Direction opposite(Direction direction) {
    return kDirections[indexOf(direction) ^ 1U];
}

constexpr Direction turnedRight(Direction heading) {
    constexpr std::array kRightOf{Direction::up, Direction::down, Direction::right,
                                  Direction::left};
    return kRightOf[indexOf(heading)];
}

constexpr Direction turnedLeft(Direction heading) {
    return opposite(turnedRight(heading));
}

constexpr Point offsetOf(Direction direction) {
    constexpr std::array<Point, 4> kOffsets{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
    return kOffsets[indexOf(direction)];
}

}  // namespace snake
