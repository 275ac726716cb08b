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

// A console's sixteen colours: 1 is red, 2 green, 4 blue and 8 bright. `own` is whatever it had.
enum class Shade : std::uint8_t {
    black,
    red,
    green,
    yellow,
    blue,
    magenta,
    cyan,
    white,
    grey,
    brightRed,
    brightGreen,
    brightYellow,
    brightBlue,
    brightMagenta,
    brightCyan,
    brightWhite,
    own,
};

struct Rgb {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    friend constexpr bool operator==(Rgb, Rgb) = default;
};

// An ink or a paper: a Shade, or an Rgb for a console that has true colour.
class Paint {
public:
    // NOLINTBEGIN(*-explicit-*): either stands for a Paint wherever one is wanted.
    constexpr Paint(Shade shade = Shade::own) : bits_(static_cast<std::uint32_t>(shade)) {}
    constexpr Paint(Rgb rgb)
        : bits_(kIsRgb | std::uint32_t{rgb.red} << 16U | std::uint32_t{rgb.green} << 8U |
                rgb.blue) {}
    // NOLINTEND(*-explicit-*)

    constexpr bool isRgb() const { return bits_ >= kIsRgb; }
    // `own` for an Rgb.
    constexpr Shade shade() const { return isRgb() ? Shade::own : static_cast<Shade>(bits_); }
    // Only if `isRgb`.
    constexpr Rgb rgb() const {
        return {static_cast<std::uint8_t>(bits_ >> 16U), static_cast<std::uint8_t>(bits_ >> 8U),
                static_cast<std::uint8_t>(bits_)};
    }
    friend constexpr bool operator==(Paint, Paint) = default;

private:
    static constexpr std::uint32_t kIsRgb = 1U << 24U;
    std::uint32_t bits_;
};

struct Colour {
    Paint ink = Shade::own;
    Paint paper = Shade::own;
    // Swaps the console's own ink and paper, which highlights text even without colour.
    bool isReversed = false;

    constexpr bool showsOnBlank() const { return paper != Shade::own || isReversed; }
    friend constexpr bool operator==(Colour, Colour) = default;
};

// For text. These are legible on dark and light schemes alike. kBlue is cyan, because blue
// would not show on PowerShell's blue background.
inline constexpr Colour kPlain;
inline constexpr Colour kYellow{Shade::yellow};
inline constexpr Colour kBlue{Shade::cyan};
inline constexpr Colour kGreen{Shade::green};
inline constexpr Colour kMagenta{Shade::brightMagenta};
inline constexpr Colour kRed{Shade::brightRed};
inline constexpr Colour kReversed{.isReversed = true};

// Black on a colour.
constexpr Colour markOf(Paint paper) {
    return {Shade::black, paper};
}

// Its ink is the lower half of a cell, and its paper the upper. See Abilities::hasHalfBlocks.
inline constexpr char32_t kHalfBlock = U'\u2584';

// Whether every console that is sent this character moves its cursor by one column.
constexpr bool isOneCell(char32_t character) {
    return (character >= ' ' && character <= '~') || character == kHalfBlock;
}

struct Glyph {
    // What stands in the second column of a wide character.
    static constexpr char32_t kRightHalf = 0;

    char32_t character = ' ';
    Colour colour = kPlain;
    std::array<char16_t, 2> marks{};  // combining marks that sit on the character, or 0

    // The character and its marks. Empty for a right half.
    std::u32string characters() const;
    friend bool operator==(const Glyph&, const Glyph&) = default;
};

// 2 for East Asian characters and emoji, 0 for marks that join the one before, and else 1.
int columnsOf(char32_t character);
int columnsOf(std::string_view text);
// Cut, with two dots, or padded with spaces to exactly this many columns.
std::string fitted(std::string_view text, int columns);
// Padded with spaces to at least this many.
std::string padded(std::string_view text, int columns);
// The same with the spaces before it.
std::string rightAligned(std::string_view text, int columns);
// Broken into lines of at most this many columns, at spaces where there are any.
std::vector<std::string> wrapped(std::string_view text, int columns);

// What a console can do.
struct Abilities {
    bool hasTrueColour = false;  // it draws an Rgb
    bool hasHalfBlocks = false;  // it draws kHalfBlock, one column wide
    bool hasSound = false;       // its host can play sound
};

// One picture of the window. It holds only printable characters.
class Frame {
public:
    explicit Frame(Size size = {}, Abilities abilities = {})
        : size_(size), abilities_(abilities), glyphs_(size.area()) {}

    Size size() const { return size_; }
    // Those of the console that it is drawn for.
    Abilities abilities() const { return abilities_; }
    const Glyph& at(Point point) const { return glyphs_[point.y * size_.width + point.x]; }

    // What falls outside the frame is dropped.
    void put(Point point, const Glyph& glyph) {
        // Nearly every call of a frame is of this kind, and needs no widths.
        if (size_.contains(point) && isOneCell(glyph.character) && isOneCell(at(point).character)) {
            store(point, glyph);
        } else {
            putAnyWidth(point, glyph);
        }
    }
    void write(Point start, std::string_view text, Colour colour = kPlain);
    // In lines of at most `columns`. Gives the start of the row below them.
    Point writeWrapped(Point start, std::string_view text, int columns, Colour colour = kPlain);

    template <typename Change>
    void recolour(Change change) {
        for (Glyph& glyph : glyphs_) {
            glyph = simplest({glyph.character, change(glyph.colour), glyph.marks});
        }
    }

    // A line for each row, without trailing blanks or trailing empty lines.
    std::string text() const;

private:
    Glyph& glyphAt(Point point) { return glyphs_[point.y * size_.width + point.x]; }
    // What looks alike must compare alike: blanks in any ink, and a half block of one colour.
    static Glyph simplest(const Glyph& glyph) {
        const auto& [ink, paper, isReversed] = glyph.colour;
        const bool isBlank = glyph.character == ' ' ||
                             (glyph.character == kHalfBlock && ink == paper && ink != Shade::own);
        if (isBlank && !isReversed) {
            return {' ', {paper == Shade::own ? Shade::own : Shade::black, paper}};
        }
        return {glyph.character, {ink, paper, isReversed}, glyph.marks};
    }
    void store(Point point, const Glyph& glyph) { glyphAt(point) = simplest(glyph); }
    void putAnyWidth(Point point, Glyph glyph);
    void erase(Point point);

    Size size_;
    Abilities abilities_;
    CellArray<Glyph> glyphs_;
};

}  // namespace snake
