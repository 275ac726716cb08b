#pragma once

#include "autopilot/pilot.h"
#include "storage/settings.h"
#include "ui/board/look.h"

namespace snake {

// The characters that a board's whole map takes.
Size roomFor(Size board, Style style);

// The look that the player prefers, unless there is no colour or only the classic one fits.
Style styleFor(const Preferences& preferences, Size board, int columns);

// Draws a game's map in either look.
class BoardView {
public:
    // Draws as much as fits in `room`, following the first head.
    void draw(Frame& frame, const LiveGame& game, Point corner, Size room, Style style);
    // Over the last drawing: the route that a pilot means to take, and its streets.
    void drawPlan(Frame& frame, const Game& game, Pilot& pilot) const;
    const MapView& map() const { return map_; }

private:
    MapView map_;
    bool isSolid_ = false;
};

}  // namespace snake
