#pragma once

#include "game/game_setup.h"
#include "storage/score_table.h"
#include "ui/game_scene.h"
#include "ui/turn_queue.h"

namespace snake {

// A person's game. It is `finished` at the crash, so that its score can be entered at once; run it
// again to keep the last picture in view.
class PlayScene final : public GameScene {
public:
    PlayScene(Round round, const GameSetup& setup, const ScoreTable& scores, Pace& pace,
              const Preferences& preferences);

    bool handle(Event event, Command command) override;
    std::optional<int> speed() const override;
    void step() override;
    // A person must see all four walls; a spectator can do with a view that scrolls.
    Size neededWindow() const override {
        return windowFor(game().board().size(), preferences_.wide);
    }
    Play play() const override;

    // For a round that is under way. It waits, paused.
    void resume(int slowestSpeed);

    // A game counts at the slowest speed at which it moved.
    Contest contest() const;

private:
    Player& player() override { return turns_; }
    Panel panel() const override;

    const ScoreTable& scores_;
    std::string rules_;
    bool waitsForKey_;
    TurnQueue turns_;
    std::optional<int> slowestSpeed_;
    std::optional<int> formerBest_;  // set at the end, before this game's score is entered
};

}  // namespace snake
