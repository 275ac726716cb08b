// The font that every PDF reader has: which characters it holds, and how wide they are.
// Widths are those of the bold font, in thousandths of its size.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace snake {

// Joins each letter to the accents that follow it, since a PDF's fonts have only whole letters.
std::u32string composedCharactersOf(std::string_view text);

// A character's byte in WinAnsiEncoding, which covers Western Europe. Nothing if it has none.
std::optional<char> winAnsiCodeOf(char32_t character);

struct HelveticaGlyph {
    std::string name;
    int width = 0;
};

// The other Latin letters, Cyrillic and Greek have no byte, and a PDF asks for them by name.
std::optional<HelveticaGlyph> extraGlyphOf(char32_t character);

// The width of a character that Helvetica lacks is estimated.
int boldWidthOf(std::string_view text);

}  // namespace snake
