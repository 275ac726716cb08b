#pragma once

#include <array>
#include <string_view>

#include "look/board_view.h"

// The characters of each snake in the classic look.

namespace snake {

// For each side that a body cell is entered by and left by, in the order of Direction. Every
// console font has these, for code page 437 did.
using Bends = std::array<std::u32string_view, 4>;
inline constexpr Bends kSingleLine{U"\u2500\u2500\u2518\u2510", U"\u2500\u2500\u2514\u250C",
                                   U"\u2518\u2514\u2502\u2502", U"\u2510\u250C\u2502\u2502"};
inline constexpr Bends kDoubleLine{U"\u2550\u2550\u255D\u2557", U"\u2550\u2550\u255A\u2554",
                                   U"\u255D\u255A\u2551\u2551", U"\u2557\u2554\u2551\u2551"};
inline constexpr Bends kDoubleAcross{U"\u2550\u2550\u255B\u2555", U"\u2550\u2550\u2558\u2552",
                                     U"\u255B\u2558\u2502\u2502", U"\u2555\u2552\u2502\u2502"};
inline constexpr Bends kDoubleDown{U"\u2500\u2500\u255C\u2556", U"\u2500\u2500\u2559\u2553",
                                   U"\u255C\u2559\u2551\u2551", U"\u2556\u2553\u2551\u2551"};
inline constexpr std::u32string_view kSolidArrows = U"\u25C4\u25BA\u25B2\u25BC";

// Snakes differ in shape as well as in colour.
struct SnakeGlyphs {
    char32_t head{};
    char32_t body{};
    Bends line{};
    std::u32string_view pointingHeads{};
    Colour colour{};
};
inline constexpr std::array<SnakeGlyphs, kMostSnakes> kSnakeGlyphs{
    {{'1', '*', kSingleLine, kArrows, kBlue},
     {'2', 'o', kDoubleLine, kSolidArrows, kGreen},
     {'3', '+', kDoubleAcross, U"3333", kMagenta},
     {'4', '=', kDoubleDown, U"4444", kPlain}}};

}  // namespace snake
