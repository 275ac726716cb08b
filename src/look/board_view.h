// Where a board and its panel stand in the window, and the two looks that draw it there.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "console/frame.h"
#include "look/picture.h"
#include "look/viewport.h"

namespace snake {

struct Style {
    bool wide = false;   // two columns a cell, which is about square
    bool lines = false;  // the classic body as a joined line
    bool solid = false;
    // What is pointed out on a screen, but not in print.
    bool marksCrash = false;
    bool marksHead = false;
    Abilities abilities{};

    // In the classic look.
    int columnsPerCell() const { return wide ? 2 : 1; }
};

inline constexpr int kPanelWidth = 16;
inline constexpr int kPanelGap = 2;

// The characters that a board's whole map takes, at the least.
Size roomFor(Size board, Style style);
// The window that shows a board's whole map with the panel beside it, if need be in the classic
// look.
Size windowFor(Size board, Style style);
// The classic board, or else the largest square one that fits, or else the smallest there is. It is
// the same in both looks, so that their scores compare.
Size boardFor(Size window, bool wide);
// The style that is wanted, unless only the classic look fits.
Style styleThatFits(Style wanted, Size board, int columns);

// What a cell of the classic look shows. Where it has one column, that is the first.
struct Tile {
    char32_t first = ' ';
    char32_t second = ' ';
    Colour colour{};
};

// The part of a map that is in view, and where that stands in a frame.
struct BoardView {
    // As much as fits in the room, following the first head. The solid look is as large as fits.
    void place(const Picture& picture, Area room, Style chosen);
    // The same in a window, with a panel beside it.
    void placeWithPanel(const Picture& picture, Size window, int panelWidth, Style wanted);

    Area area() const;
    Point placeOf(Point point) const;
    // For the classic look. It does nothing outside the view.
    void put(Frame& frame, Point point, Tile tile) const;

    // For the solid look: the size of its canvas, and where a cell starts on it.
    Size pixels() const;
    Point pixelOf(Point point) const {
        return zoom * (point - viewport.origin()) - Point{zoom - rim.width, zoom - rim.height};
    }
    // A snake is narrower than its cell, so that its coils never merge.
    int snakeWidth() const { return zoom < 6 ? std::max(zoom - 1, 1) : zoom - zoom / 6 * 2; }
    Point snakePixelOf(Point point) const {
        return pixelOf(point) + (zoom - snakeWidth()) / 2 * Point{1, 1};
    }

    // The pixel in the middle of a snake on that cell.
    Point middleOf(Point point) const {
        return snakePixelOf(point) + (snakeWidth() - 1) / 2 * Point{1, 1};
    }

    template <typename Visitor>
    void forEachPoint(Visitor visit) const {
        for (int y = 0; y < viewport.size().height; ++y) {
            for (int x = 0; x < viewport.size().width; ++x) {
                visit(viewport.origin() + Point{x, y});
            }
        }
    }

    Style style;
    Viewport viewport;
    Point corner;
    int zoom = 1;  // the pixels of a cell's side
    Size rim;      // the pixels of the outer wall at the sides, and above and below
    Point panelCorner;
    Point besidePanel;
};

// In the order of Direction.
inline constexpr std::u32string_view kArrows = U"<>^v";

void drawClassicLook(Frame& frame, const BoardView& view, const Picture& picture);
// Three characters that show how one of several snakes looks.
std::string classicSampleOf(Side side, bool lines);

void drawSolidLook(Frame& frame, const BoardView& view, const Picture& picture);
Tint tintOfPortal(const Portal& portal);

// A colour on the board, and what it means.
struct LegendEntry {
    Tint tint;
    std::string meaning;
};

// What the marks of a picture's plan mean.
std::vector<LegendEntry> solidLegendOf(const Picture& picture, int zoom);
std::vector<std::string> classicLegendOf(const Picture& picture);

inline void drawBoard(Frame& frame, const BoardView& view, const Picture& picture) {
    view.style.solid ? drawSolidLook(frame, view, picture) : drawClassicLook(frame, view, picture);
}

}  // namespace snake
