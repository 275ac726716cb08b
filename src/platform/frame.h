#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/cell_array.h"
#include "base/geometry.h"

namespace snake {

// `plain` is whatever colour the console had.
enum class Colour : std::uint8_t { plain, white, yellow, blue, green, red };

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
