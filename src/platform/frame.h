#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include <array>
#include "base/cell_array.h"
#include "base/geometry.h"

namespace snake {

// `plain` is whatever colour the console had. The last three are marks, which fill the whole cell
// and so show on a blank. `inverse` is the one that needs no colour.
enum class Colour : std::uint8_t { plain, yellow, blue, green, red, inverse, blueMark, redMark };

constexpr bool isMark(Colour colour) {
    return colour >= Colour::inverse;
}

// Which of a console's sixteen colours draws a hue, or lies behind a mark: 1 is red, 2 green, 4
// blue and 8 bright. These shades read on dark and light schemes alike. Blue has green in it, to
// show on PowerShell's blue.
constexpr int shadeOf(Colour colour) {
    constexpr std::array kShades{0, 3, 6, 2, 9, 0, 6, 9};
    return kShades.at(static_cast<std::size_t>(colour));
}

struct Glyph {
    char character = ' ';
    Colour colour = Colour::plain;

    friend bool operator==(Glyph, Glyph) = default;
};

// One picture of the window. It holds only printable ASCII, so a character is always one column.
class Frame {
public:
    explicit Frame(Size size = {}) : size_(size), glyphs_(size.area()) {}

    Size size() const { return size_; }
    Glyph at(Point point) const { return glyphs_[point.y * size_.width + point.x]; }

    // What falls outside the frame is dropped.
    void put(Point point, Glyph glyph);
    void write(Point start, std::string_view text, Colour colour = Colour::plain);

    // A line for each row, without trailing blanks or trailing empty lines.
    std::string text() const;

private:
    Size size_;
    CellArray<Glyph> glyphs_;
};

}  // namespace snake
