// The two ways to draw a game: the original's characters, and solid colours.
#pragma once

#include <optional>
#include <string>

#include "console/frame.h"
#include "play/live_game.h"
#include "ui/viewport.h"

namespace snake {

struct Style {
    bool wide = false;   // two columns a cell, which is about square
    bool lines = false;  // the classic body as a joined line
    bool solid = false;
    // What is pointed out on a screen, but not in print.
    bool marksCrash = false;
    bool marksHead = false;
    bool marksMeal = false;

    int columnsPerCell() const { return wide || solid ? 2 : 1; }
};

// What a cell shows. Where it has one column, that is the first.
struct Tile {
    char32_t first = ' ';
    char32_t second = ' ';
    Colour colour{};
};

// The part of a map that is in view, and where that stands in a frame.
struct MapView {
    Viewport viewport;
    Point corner;
    int columnsPerCell = 1;

    Size size() const { return {viewport.size().width * columnsPerCell, viewport.size().height}; }
    Point placeOf(Point point) const {
        const Point inView = point - viewport.origin();
        return corner + Point{inView.x * columnsPerCell, inView.y};
    }

    // Does nothing outside the view.
    void put(Frame& frame, Point point, Tile tile) const {
        if (viewport.size().contains(point - viewport.origin())) {
            frame.put(placeOf(point), {tile.first, tile.colour});
            if (columnsPerCell == 2) {
                frame.put(placeOf(point) + Point{1, 0}, {tile.second, tile.colour});
            }
        }
    }

    template <typename Visitor>
    void forEachPoint(Visitor visit) const {
        for (int y = 0; y < viewport.size().height; ++y) {
            for (int x = 0; x < viewport.size().width; ++x) {
                visit(viewport.origin() + Point{x, y});
            }
        }
    }
};

// Where to mark a snake's crash. The head that lived through a meeting stays in view.
inline std::optional<Point> crashOf(const LiveGame& game, Side side) {
    const std::optional<Cell> fatal = game.snake(side).fatalCell();
    if (!fatal) {
        return std::nullopt;
    }
    const std::optional<Side> winner = game.roundWinner();
    return game.board().pointOf(
        winner && *fatal == game.snake(*winner).head() ? game.snake(side).head() : *fatal);
}

void drawClassicLook(Frame& frame, const MapView& view, const LiveGame& game, Style style);
// Three characters that show how a duel's snake looks.
std::string classicSampleOf(Side side, bool lines);

void drawSolidLook(Frame& frame, const MapView& view, const LiveGame& game, Style style);
Shade solidShadeOf(Side side);

}  // namespace snake
