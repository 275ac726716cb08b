// Reads the solid look back from a frame that has half blocks.
#pragma once

#include <algorithm>
#include <vector>

#include "look/canvas.h"

namespace snake {

inline constexpr Abilities kTrueColour{.hasTrueColour = true, .hasHalfBlocks = true};
inline constexpr Abilities kSixteenColours{.hasHalfBlocks = true};
inline constexpr Abilities kSpacesOnly{};

inline Paint pixelAt(const Frame& frame, Point pixel) {
    const Glyph& glyph = frame.at({pixel.x, pixel.y / 2});
    return glyph.character == kHalfBlock && pixel.y % 2 == 1 ? glyph.colour.ink
                                                             : glyph.colour.paper;
}

// In reading order.
inline std::vector<Point> pixelsOf(const Frame& frame, Paint paint) {
    std::vector<Point> found;
    const int width = frame.size().width;
    for (int at = 0; at < 2 * frame.size().area(); ++at) {
        if (pixelAt(frame, {at % width, at / width}) == paint) {
            found.push_back({at % width, at / width});
        }
    }
    return found;
}

// The smallest area that holds them all. There must be some.
inline Area boundsOf(const std::vector<Point>& pixels) {
    const auto [left, right] = std::ranges::minmax(pixels, {}, &Point::x);
    return {{left.x, pixels.front().y},
            {right.x - left.x + 1, pixels.back().y - pixels.front().y + 1}};
}

}  // namespace snake
