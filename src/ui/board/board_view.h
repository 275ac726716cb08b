#pragma once

#include <string>

#include "autopilot/pilot.h"
#include "platform/frame.h"
#include "play/live_game.h"
#include "ui/viewport.h"

namespace snake {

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

    // Draws as much as fits in `room`, following the first head. Returns the columns used.
    int draw(Frame& frame, const LiveGame& game, Size room, Style style);
    // Over the last drawing: the route that a pilot means to take, and its streets.
    void drawPlan(Frame& frame, const Game& game, Pilot& pilot) const;
    // Three characters that show how a duel's snake looks.
    static std::string sampleOf(Side side, bool lines);

private:
    // Draws on a map position, if that is in view.
    void put(Frame& frame, Point point, Glyph glyph) const;
    // The same in a cell's second column, if it has one.
    void putBeside(Frame& frame, Point point, Glyph glyph) const;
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
