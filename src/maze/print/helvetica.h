// The font that every PDF reader has: which characters it holds, and how wide they are.
#pragma once

#include <optional>
#include <string_view>

namespace snake {

// A character's byte in WinAnsiEncoding. Nothing if the font lacks it.
std::optional<char> winAnsiCodeOf(char32_t character);

// In thousandths of the font's size. Exact for ASCII; any other character counts as the widest.
int boldWidthOf(std::string_view text);

}  // namespace snake
