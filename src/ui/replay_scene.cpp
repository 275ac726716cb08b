#include "ui/replay_scene.h"

#include <algorithm>

#include "ui/winding.h"

namespace snake {

bool ReplayScene::handle(Event event, Command command) {
    const std::optional<std::int64_t> wanted =
        wind(command, wantedMove_.value_or(game().moves()), replay_.lastMove(), pace_);
    if (!wanted) {
        return GameScene::handle(event, command);
    }
    wantedMove_ = wanted;
    return true;
}

void ReplayScene::catchUp() {
    const std::int64_t wanted = std::exchange(wantedMove_, std::nullopt).value_or(game().moves());
    if (wanted == game().moves() + 1) {
        GameScene::step();
    } else if (wanted != game().moves()) {
        solo_ = replay_.gameAfter(wanted);
    }
}

void ReplayScene::step() {
    wantedMove_ ? catchUp() : GameScene::step();
}

void ReplayScene::draw(Frame& frame) {
    catchUp();
    GameScene::draw(frame);
}

Panel ReplayScene::panel() const {
    Panel panel = spectatorPanel("Replay");
    addWinding(panel, 2, game().moves(), replay_.lastMove(), preferences_.keys);
    panel.seed = replay_.recording().seed;
    if (solo_.isOver()) {
        panel.note = howItEnded();
        panel.status = panel.note.empty() && !solo_.isWon() ? "End of recording" : verdict();
    }
    return panel;
}

// Empty for a game that was won or only left.
std::string ReplayScene::howItEnded() const {
    if (const std::optional<Cell> fatal = game().fatalCell()) {
        if (!game().isBody(*fatal)) {
            return "Hit a wall";
        }
        return fatal == game().tail() ? "Hit its own tail" : "Hit its own body";
    }
    const bool canMove =
        std::ranges::any_of(kDirections, [&](Direction way) { return game().canMove(way); });
    return canMove || solo_.isWon() ? "" : "No safe move";
}

}  // namespace snake
