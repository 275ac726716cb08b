#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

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
// blue and 8 bright. These shades are legible on dark and light schemes alike. Blue has green in
// it, to show on PowerShell's blue.
constexpr int shadeOf(Colour colour) {
    constexpr std::array kShades{0, 3, 6, 2, 9, 0, 6, 9};
    return kShades.at(static_cast<std::size_t>(colour));
}

struct Glyph {
    // What stands in the second column of a wide character.
    static constexpr char32_t kRightHalf = 0;

    char32_t character = ' ';
    Colour colour = Colour::plain;

    friend bool operator==(Glyph, Glyph) = default;
};

// 2 for East Asian characters and emoji, 0 for accents that join the one before, and else 1.
int columnsOf(char32_t character);
int columnsOf(std::string_view text);
// Cut, with two dots, or padded with spaces to exactly this many columns.
std::string fitted(std::string_view text, int columns);
// Padded with spaces to at least this many.
std::string padded(std::string_view text, int columns);
// Broken into lines of at most this many columns, at spaces where there are any.
std::vector<std::string> wrapped(std::string_view text, int columns);

// One picture of the window. It holds only printable characters.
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
    Glyph& glyphAt(Point point) { return glyphs_[point.y * size_.width + point.x]; }
    void erase(Point point);

    Size size_;
    CellArray<Glyph> glyphs_;
};

}  // namespace snake
