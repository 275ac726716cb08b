#pragma once

#include <optional>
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

// Places in the frame that a card keeps clear of.
struct InView {
    std::vector<Point> points{};  // it hides none of these
    std::vector<Point> walls{};   // and of these, the first matter most
};

// As near the middle of the board as `inView` allows. If the board is too small, it stands at
// `beside`, left of the board, or else low in the window.
void drawCard(Frame& frame, const Card& card, bool isSolid, Area board, Point beside,
              const InView& inView);
// The same on a game's board, where it hides no head, crash or food. Before a round it also keeps
// off the walls that are nearest to a head.
void drawCard(Frame& frame, const Card& card, const BoardView& view, const Picture& picture);

}  // namespace snake
