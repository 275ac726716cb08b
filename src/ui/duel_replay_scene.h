#pragma once

#include "play/duel_replay.h"
#include "ui/match_scene.h"

namespace snake {

// A recorded match, played again, with the keys of any replay.
class DuelReplayScene final : public MatchScene {
public:
    DuelReplayScene(DuelReplay& replay, Pace& pace, const Preferences& preferences);

    bool handle(Event event, Command command) override;
    std::optional<int> speed() const override;
    void step() override { replay_.seek(replay_.moment() + 1); }

private:
    const Duel& duel() const override { return replay_.duel(); }
    Tally tally() const override { return replay_.tally(); }
    bool isOver() const override { return replay_.moment() == replay_.lastMoment(); }
    Panel panel() const override;

    DuelReplay& replay_;
};

}  // namespace snake
