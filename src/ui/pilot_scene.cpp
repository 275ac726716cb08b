#include "ui/pilot_scene.h"

#include <utility>

#include "autopilot/planner/street_map.h"

namespace snake {

PilotScene::PilotScene(SoloGame solo, const PilotKind& kind, Pace& pace, bool& showsPlan,
                       const Preferences& preferences)
    : GameScene(std::move(solo), pace, preferences),
      kind_(kind),
      run_(kind, game().board()),
      showsPlan_(showsPlan) {}

bool PilotScene::handle(Event event, Command command) {
    if (command == Command::showPlan) {
        showsPlan_ = !showsPlan_;
        return true;
    }
    return GameScene::handle(event, command);
}

void PilotScene::draw(Frame& frame) {
    GameScene::draw(frame);
    if (!showsPlan_ || solo_.isOver()) {
        return;
    }
    // The route comes first, for a pilot may lay new streets as it plans.
    const std::vector<Cell> route = run_.pilot().plannedRoute(game());
    if (const StreetMap* streets = run_.pilot().streets()) {
        drawStreets(frame, *streets);
    }
    for (const Cell cell : route) {
        if (isBlank(cell)) {
            view_.put(frame, game().board().pointOf(cell), {'o', Colour::inverse});
            view_.putBeside(frame, game().board().pointOf(cell), {});
        }
    }
}

void PilotScene::drawStreets(Frame& frame, const StreetMap& streets) const {
    const Board& board = game().board();
    const auto arrow = [&](Cell from, Cell to) {
        return to == kNoCell
                   ? Glyph{}
                   : Glyph{kArrows[indexOf(board.directionBetween(from, to))], Colour::green};
    };
    const Viewport& viewport = view_.viewport();
    for (int y = 0; y < viewport.size().height; ++y) {
        for (int x = 0; x < viewport.size().width; ++x) {
            const Point point = viewport.origin() + Point{x, y};
            if (const Cell cell = board.cellAt(point); isBlank(cell)) {
                view_.put(frame, point, arrow(cell, streets[cell].exits[0].to));
                view_.putBeside(frame, point, arrow(cell, streets[cell].exits[1].to));
            }
        }
    }
}

Panel PilotScene::panel() const {
    Panel panel = spectatorPanel("Pilot: " + std::string(kind_.name));
    panel.keys.push_back(keyLine(Command::showPlan, showsPlan_ ? "hide plan" : "show plan"));
    if (solo_.isOver() && run_.resultOf(solo_) == PilotRun::Result::stalled) {
        panel.status = "Stalled";
        panel.note = "It is circling";
    } else if (solo_.isOver() && !solo_.isWon()) {
        panel.note = "No safe move";
    } else if (!solo_.isOver() && !kind_.needsTour) {
        panel.note = "No guarantee";
    }
    return panel;
}

}  // namespace snake
