#pragma once

#include <string>

#include "platform/frame.h"
#include "rules/duel.h"
#include "ui/viewport.h"

namespace snake {

// In the order of Direction.
inline constexpr std::u32string_view kArrows = U"<>^v";

// Draws a game's map from the top left of a frame.
class BoardView {
public:
    struct Style {
        bool wide = false;   // two columns a cell, which is about square
        bool lines = false;  // the body as a joined line
        // What is pointed out on a screen, but not in print.
        bool marksCrash = false;
        bool marksHead = false;
    };

    // The characters that the whole map takes.
    static Size roomFor(Size board, bool wide);

    // Draws as much as fits in `room`, following the head. Returns the columns used.
    int draw(Frame& frame, const Game& game, Size room, Style style);
    // The same for two snakes, following the first.
    int draw(Frame& frame, const Duel& duel, Size room, Style style);
    // Three characters that show how one of them looks.
    static std::string sampleOf(Side side, bool lines);
    // Draws on a map position, if that was in view.
    void put(Frame& frame, Point point, Glyph glyph) const;
    // The same in a cell's second column, if it has one.
    void putBeside(Frame& frame, Point point, Glyph glyph) const;
    const Viewport& viewport() const { return viewport_; }

private:
    int drawField(Frame& frame, const Field& field, const Snake& followed, Size room, Style style);
    void drawAsLine(Frame& frame, const Board& board, const Snake& snake, Side side) const;
    bool isInView(Point point) const {
        return viewport_.size().contains(point - viewport_.origin());
    }
    Point placeOf(Point point) const;

    int columnsPerCell_ = 1;
    Viewport viewport_;
};

}  // namespace snake
