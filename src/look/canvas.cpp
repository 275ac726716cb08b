#include "look/canvas.h"

#include <algorithm>
#include <array>

namespace snake {
namespace {

constexpr Tint kText{{226, 230, 238}, Shade::brightWhite};

// For text and its marks, in the order of Shade.
constexpr std::array<Rgb, 16> kTextColours{{{16, 20, 28},
                                            {226, 64, 76},
                                            {96, 214, 116},
                                            {255, 200, 56},
                                            {70, 104, 220},
                                            {214, 96, 200},
                                            {92, 200, 232},
                                            {146, 156, 176},
                                            {62, 70, 86},
                                            {255, 104, 104},
                                            {140, 240, 140},
                                            {255, 226, 120},
                                            {130, 160, 255},
                                            {255, 140, 230},
                                            {150, 232, 255},
                                            {255, 255, 255}}};

}  // namespace

Size Canvas::pixelsIn(Size characters, Abilities abilities) {
    return abilities.hasHalfBlocks ? Size{characters.width, 2 * characters.height}
                                   : Size{characters.width / 2, characters.height};
}

Size Canvas::charactersFor(Size pixels, Abilities abilities) {
    return abilities.hasHalfBlocks ? Size{pixels.width, (pixels.height + 1) / 2}
                                   : Size{2 * pixels.width, pixels.height};
}

Canvas::Canvas(Frame& frame, Point corner, Size pixels, Abilities abilities)
    : frame_(frame),
      corner_(corner),
      size_(pixels),
      abilities_(abilities),
      pixels_(pixels.area()) {}

void Canvas::fill(Area area, Tint tint) {
    const Paint paint = tint.paintFor(abilities_);
    const int right = std::min(area.corner.x + area.size.width, size_.width);
    const int bottom = std::min(area.corner.y + area.size.height, size_.height);
    for (int y = std::max(area.corner.y, 0); y < bottom && paint != Shade::own; ++y) {
        for (int x = std::max(area.corner.x, 0); x < right; ++x) {
            pixels_[y * size_.width + x] = paint;
        }
    }
}

void Canvas::blend(Area area, Tint tint, int percent) {
    for (int each = 0; each < area.size.area(); ++each) {
        const Point pixel = area.corner + Point{each % area.size.width, each / area.size.width};
        if (const Paint paint = at(pixel); paint.isRgb()) {
            set(pixel, mixed({paint.rgb()}, tint, percent));
        }
    }
}

void Canvas::stamp(Point corner, std::span<const std::string_view> rows, int scale, Tint tint) {
    for (const std::string_view row : rows) {
        for (Point place = corner; const char dot : row) {
            if (dot == '#') {
                fill({place, {scale, scale}}, tint);
            }
            place.x += scale;
        }
        corner.y += scale;
    }
}

Paint Canvas::at(Point pixel) const {
    return size_.contains(pixel) ? pixels_[pixel.y * size_.width + pixel.x] : Shade::own;
}

void Canvas::show() {
    const Size characters = charactersFor(size_, abilities_);
    for (int y = 0; y < characters.height; ++y) {
        for (int x = 0; x < characters.width; ++x) {
            if (abilities_.hasHalfBlocks) {
                put(corner_ + Point{x, y}, at({x, 2 * y}), at({x, 2 * y + 1}));
            } else {
                put(corner_ + Point{x, y}, at({x / 2, y}), at({x / 2, y}));
            }
        }
    }
}

void Canvas::put(Point place, Paint upper, Paint lower) {
    if ((upper == Shade::own && lower == Shade::own) || !frame_.size().contains(place)) {
        return;
    }
    const Glyph& old = frame_.at(place);
    const Paint paper =
        old.colour.paper == Shade::own ? kBackdrop.paintFor(abilities_) : old.colour.paper;
    upper = upper == Shade::own ? paper : upper;
    if (lower == Shade::own) {
        lower = old.character == kHalfBlock ? old.colour.ink : paper;
    }
    frame_.put(place, {upper == lower ? U' ' : kHalfBlock, {lower, upper}});
}

void Canvas::write(Point pixel, std::string_view text, Tint ink) {
    Point place = placeOf(pixel, abilities_);
    for (const char letter : text) {
        const Point under{abilities_.hasHalfBlocks ? place.x : place.x / 2, pixel.y};
        if (size_.contains(under)) {
            frame_.put(corner_ + place,
                       {static_cast<char32_t>(letter), {ink.paintFor(abilities_), at(under)}});
        }
        ++place.x;
    }
}

void paintBackdrop(Frame& frame) {
    const Abilities abilities = frame.abilities();
    const auto suited = [&](Paint paint, Tint own) -> Paint {
        if (paint == Shade::own) {
            return own.paintFor(abilities);
        }
        return paint.isRgb() || !abilities.hasTrueColour
                   ? paint
                   : kTextColours.at(static_cast<std::size_t>(paint.shade()));
    };
    frame.recolour([&](Colour colour) -> Colour {
        const Paint paper = suited(colour.paper, kBackdrop);
        // Some consoles show white on black in the colours of their scheme.
        const bool looksPlain = colour.ink == Shade::white && paper == Shade::black;
        const Paint ink = looksPlain ? Shade::brightWhite : suited(colour.ink, kText);
        return colour.isReversed ? Colour{paper, ink} : Colour{ink, paper};
    });
}

}  // namespace snake
