#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>

#include "base/text.h"

namespace snake {

// A column and a row, from 0 at the top left.
struct Point {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(int times, Point p) { return {times * p.x, times * p.y}; }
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

struct Area {
    Point corner;
    Size size;

    constexpr bool contains(Point point) const { return size.contains(point - corner); }
};

inline std::string toText(Size size) {
    return concat(size.width, 'x', size.height);
}

inline std::string toText(Point point) {
    return concat(point.x, ',', point.y);
}

// The moves between two places `gap` apart in a row or column, whose ends may be joined.
inline int movesAlong(int gap, int cells, bool wraps) {
    const int direct = std::abs(gap);
    return wraps ? std::min(direct, cells - direct) : direct;
}

// The order is part of what a seed means: a random direction is picked by position.
enum class Direction : std::uint8_t { left, right, up, down };

inline constexpr std::array kDirections{Direction::left, Direction::right, Direction::up,
                                        Direction::down};

constexpr std::size_t indexOf(Direction direction) {
    return static_cast<std::size_t>(direction);
}

// The letter of each move, in the order of Direction.
inline constexpr std::string_view kMoveLetters = "adws";

constexpr Direction moveFor(char letter) {
    return kDirections.at(kMoveLetters.find(letter));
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

// Inside the function, this table would be built again at each call.
inline constexpr std::array<Point, 4> kOffsets{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

constexpr Point offsetOf(Direction direction) {
    return kOffsets[indexOf(direction)];
}

}  // namespace snake
