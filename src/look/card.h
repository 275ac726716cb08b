#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "look/board_view.h"

namespace snake {

Colour colourOf(Tone tone);

inline constexpr int kMostStars = 3;

// A box on the board that tells of a moment: the end of a game, a lost life, a countdown.
struct Card {
    std::string title{};  // with none, there is no card
    Tone tone = Tone::plain;
    std::vector<std::string> lines{};
    std::vector<std::string> keys{};
    std::optional<int> stars{};  // that are lit, if it shows any
    bool isNumber = false;       // The title is a number, which the solid look shows large.
};

// As near the middle of the board as it can be without hiding any of `inView`. If the board is too
// small, it stands at `beside`, left of the board, or else low in the window.
void drawCard(Frame& frame, const Card& card, bool isSolid, Area board, Point beside,
              std::span<const Point> inView);
// The same on a game's board, where it hides no head, crash or food.
void drawCard(Frame& frame, const Card& card, const BoardView& view, const Picture& picture);

}  // namespace snake
