#include "maze/print/helvetica.h"

#include <array>
#include <cstddef>

#include "base/encoding.h"

namespace snake {
namespace {

// The characters from 0x80 to 0x9F, with a space for each unused code. The rest are as in Unicode.
constexpr std::u32string_view kWinAnsiExtras =
    U"\u20AC \u201A\u0192\u201E\u2026\u2020\u2021\u02C6\u2030\u0160\u2039\u0152 \u017D "
    U" \u2018\u2019\u201C\u201D\u2022\u2013\u2014\u02DC\u2122\u0161\u203A\u0153 \u017E\u0178";

// From the space to the tilde.
constexpr std::array kBoldWidths{
    278, 333, 474, 556, 556, 889, 722, 238, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556,
    556, 556, 556, 556, 556, 556, 556, 333, 333, 584, 584, 584, 611, 975, 722, 722, 722, 722, 667,
    611, 778, 722, 278, 556, 722, 611, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667,
    667, 611, 333, 278, 333, 584, 556, 333, 556, 611, 556, 611, 556, 333, 611, 611, 278, 278, 556,
    278, 889, 611, 611, 611, 611, 389, 556, 333, 611, 556, 778, 556, 556, 500, 389, 280, 389, 584};
constexpr int kWidestCharacter = 1'000;

bool isPrintableAscii(char32_t character) {
    return character >= ' ' && character <= '~';
}

}  // namespace

std::optional<char> winAnsiCodeOf(char32_t character) {
    if (isPrintableAscii(character) || (character >= 0xA0 && character <= 0xFF)) {
        return static_cast<char>(character);
    }
    const std::size_t place = kWinAnsiExtras.find(character);
    return place == std::u32string_view::npos ? std::nullopt
                                              : std::optional(static_cast<char>(0x80 + place));
}

int boldWidthOf(std::string_view text) {
    int width = 0;
    for (const char32_t character : charactersOf(text)) {
        width += isPrintableAscii(character) ? kBoldWidths.at(character - U' ') : kWidestCharacter;
    }
    return width;
}

}  // namespace snake
