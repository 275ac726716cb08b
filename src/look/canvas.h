#pragma once

#include <span>
#include <string_view>

#include "base/cell_array.h"
#include "console/frame.h"

namespace snake {

// A colour for any console: in 24 bits, and as one of the sixteen. With the shade `own` it is a
// nicety, which a console of sixteen colours leaves out.
struct Tint {
    Rgb rgb;
    Shade shade = Shade::own;

    Paint paintFor(Abilities abilities) const {
        return abilities.hasTrueColour ? Paint(rgb) : Paint(shade);
    }
};

inline constexpr Tint kBackdrop{{16, 20, 28}, Shade::black};
inline constexpr Tint kWhite{{255, 255, 255}, Shade::brightWhite};
inline constexpr Tint kGold{{255, 200, 56}, Shade::brightYellow};
inline constexpr Tint kUnlit{{62, 70, 86}, Shade::grey};

// So many hundredths of the way to another colour. The shade stays.
constexpr Tint mixed(Tint from, Tint to, int percent) {
    const auto part = [&](int one, int other) {
        return static_cast<std::uint8_t>(one + (other - one) * percent / 100);
    };
    return {{part(from.rgb.red, to.rgb.red), part(from.rgb.green, to.rgb.green),
             part(from.rgb.blue, to.rgb.blue)},
            from.shade};
}

// For Canvas::shape.
constexpr bool isInDisc(Point offset, int diameter) {
    return offset.x * offset.x + offset.y * offset.y <= diameter * diameter;
}

// Square pixels on a part of a frame. With half blocks a character holds two, one above the other.
// Without them, a pixel is two spaces.
class Canvas {
public:
    static Size pixelsIn(Size characters, Abilities abilities);
    static Size charactersFor(Size pixels, Abilities abilities);
    // The character that holds a pixel, from the canvas's corner.
    static Point placeOf(Point pixel, Abilities abilities) {
        return abilities.hasHalfBlocks ? Point{pixel.x, pixel.y / 2} : Point{2 * pixel.x, pixel.y};
    }

    // `corner` is a place in the frame. A pixel that is not painted keeps what the frame has.
    Canvas(Frame& frame, Point corner, Size pixels)
        : Canvas(frame, corner, pixels, frame.abilities()) {}
    Canvas(Frame& frame, Point corner, Size pixels, Abilities abilities);

    Size size() const { return size_; }

    // What falls outside is dropped.
    void fill(Area area, Tint tint);
    void set(Point pixel, Tint tint) { fill({pixel, {1, 1}}, tint); }
    // Paints the pixels of a square for which `isInside(offset)` holds. The offset is from the
    // square's middle, in half pixels.
    template <typename Predicate>
    void shape(Point corner, int side, Tint tint, Predicate isInside) {
        for (int each = 0; each < side * side; ++each) {
            const Point pixel{each % side, each / side};
            if (isInside(2 * pixel - Point{side - 1, side - 1})) {
                set(corner + pixel, tint);
            }
        }
    }
    void disc(Point corner, int side, Tint tint) {
        shape(corner, side, tint, [&](Point offset) { return isInDisc(offset, side); });
    }
    // Takes what is painted in 24 bits so many hundredths of the way to a colour.
    void blend(Area area, Tint tint, int percent);
    // Each # of the rows is a square of `scale` pixels.
    void stamp(Point corner, std::span<const std::string_view> rows, int scale, Tint tint);

    // Puts the pixels in the frame.
    void show();
    // After `show`: writes ASCII text over the painted colours, starting at a pixel's character.
    void write(Point pixel, std::string_view text, Tint ink);

private:
    Paint at(Point pixel) const;
    void put(Point place, Paint upper, Paint lower);

    Frame& frame_;
    Point corner_;
    Size size_;
    Abilities abilities_;
    CellArray<Paint> pixels_;  // `own` where nothing is painted
};

// Puts a dark backdrop behind all that has none, and gives the text colours that suit it. So the
// solid look is the same on every scheme.
void paintBackdrop(Frame& frame);

}  // namespace snake
