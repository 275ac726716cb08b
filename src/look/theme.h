// The colours of the solid look.
#pragma once

#include <array>

#include "look/canvas.h"

namespace snake {

// A snake's colour swings between two along its body. In sixteen colours the second is the darker.
struct Skin {
    Tint light;
    Tint dark;
};

inline constexpr Skin kGreenSkin{{{150, 240, 90}, Shade::brightGreen},
                                 {{30, 190, 130}, Shade::green}};
inline constexpr Skin kPinkSkin{{{255, 120, 210}, Shade::brightMagenta},
                                {{176, 84, 240}, Shade::magenta}};

inline constexpr Skin kAmberSkin{{{255, 214, 40}, Shade::brightYellow},
                                 {{255, 160, 20}, Shade::yellow}};
inline constexpr Skin kSkySkin{{{130, 230, 255}, Shade::brightCyan}, {{70, 180, 240}, Shade::cyan}};

// As many as the looks can tell apart.
inline constexpr std::size_t kMostSnakes = 4;

// The floor is a chequerboard, which helps the eye to follow a row or a column.
struct Theme {
    Tint floor;
    Tint otherFloor;
    Tint wall;
    Tint wallTop;
    Skin snake;  // the first

    constexpr Tint shadow() const { return {mixed(floor, kBackdrop, 22).rgb}; }
    // For text on the floor.
    constexpr Tint ink() const {
        return floor.rgb.green > 128 ? Tint{kBackdrop.rgb, Shade::brightWhite} : kWhite;
    }
};

inline constexpr Theme kMeadow{
    {{164, 212, 98}, Shade::black},
    {{154, 204, 90}},
    {{52, 98, 60}, Shade::blue},
    {{84, 140, 80}, Shade::brightBlue},
    {{{70, 90, 240}, Shade::brightGreen}, {{96, 50, 200}, Shade::green}}};
inline constexpr Theme kLagoon{
    {{14, 86, 112}, Shade::black},
    {{18, 94, 120}},
    {{222, 196, 140}, Shade::cyan},
    {{246, 228, 182}, Shade::brightCyan},
    {{{186, 240, 70}, Shade::brightGreen}, {{96, 204, 84}, Shade::green}}};
inline constexpr Theme kDunes{
    {{240, 218, 166}, Shade::black},
    {{232, 208, 152}},
    {{164, 94, 56}, Shade::yellow},
    {{204, 134, 80}, Shade::brightYellow},
    {{{16, 168, 130}, Shade::brightGreen}, {{10, 112, 124}, Shade::green}}};
inline constexpr Theme kFrost{
    {{218, 236, 248}, Shade::black},
    {{206, 228, 244}},
    {{86, 130, 184}, Shade::white},
    {{140, 184, 226}, Shade::brightWhite},
    {{{150, 70, 220}, Shade::brightGreen}, {{84, 56, 180}, Shade::green}}};
inline constexpr Theme kEmbers{{{44, 26, 30}, Shade::black},
                               {{52, 31, 34}},
                               {{176, 72, 32}, Shade::magenta},
                               {{246, 140, 48}, Shade::brightMagenta},
                               kGreenSkin};
inline constexpr Theme kNight{{{24, 32, 62}, Shade::black},
                              {{29, 38, 72}},
                              {{62, 78, 140}, Shade::blue},
                              {{98, 118, 194}, Shade::brightBlue},
                              kGreenSkin};

// All that a kind of game chooses about its colours.
struct Scenery {
    Theme theme = kMeadow;
    std::array<Skin, kMostSnakes - 1> rivals{kPinkSkin, kAmberSkin, kSkySkin};

    const Skin& skinOf(std::size_t side) const {
        return side == 0 ? theme.snake : rivals.at(side - 1);
    }
};

}  // namespace snake
