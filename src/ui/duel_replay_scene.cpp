#include "ui/duel_replay_scene.h"

#include "ui/winding.h"

namespace snake {

DuelReplayScene::DuelReplayScene(DuelReplay& replay, Pace& pace, const Preferences& preferences)
    : MatchScene(replay.recording().players, pace, preferences), replay_(replay) {
    replay_.seek(0);
}

bool DuelReplayScene::handle(Event event, Command command) {
    const std::optional<std::int64_t> wanted =
        wind(command, replay_.moment(), replay_.lastMoment(), pace_);
    if (!wanted) {
        return MatchScene::handle(event, command);
    }
    replay_.seek(*wanted);
    return true;
}

// The end of each round stays in view for a second.
std::optional<int> DuelReplayScene::speed() const {
    const std::optional<int> running = MatchScene::speed();
    return running && duel().isOver() ? 1 : running;
}

Panel DuelReplayScene::panel() const {
    Panel panel = matchPanel("Replay, round", names_);
    addWinding(panel, panel.headline.size(), duel().moves(), replay_.lastMove(), preferences_.keys);
    panel.seed = replay_.recording().seed;
    if (isOver() && !duel().isOver()) {
        panel.status = "End of recording";
    }
    return panel;
}

}  // namespace snake
