#pragma once

#include "autopilot/pilot.h"
#include "autopilot/planner/street_map.h"

namespace snake {

// The baseline: one fixed tour of the board, shaped like a comb. It never loses, and is very slow.
class CyclePilot final : public Pilot {
public:
    explicit CyclePilot(const Board& board) : streets_(board) {}

    std::optional<Direction> chooseMove(const Game& game) override {
        const Cell head = streets_.stopAt(game.head());
        const StreetMap::Stop& stop = streets_[head];
        // The first exit runs along the row. Only in the two left columns does the tour turn off.
        const bool turnsOff = stop.partner != kNoMark && isOnSpine(game.board().pointOf(head));
        return streets_.moveTo(stop.exits.at(turnsOff ? 1 : 0).to, game);
    }

private:
    // Where one row of blocks is joined to the next.
    static bool isOnSpine(Point place) { return place.x == (place.y % 2 == 0 ? 2 : 1); }

    StreetMap streets_;
};

}  // namespace snake
