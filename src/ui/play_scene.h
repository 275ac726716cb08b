#pragma once

#include "play/solo_game.h"
#include "ui/person_scene.h"

namespace snake {

// The classic game, on an open board or a level. The game is the caller's, who stores it.
class PlayScene final : public PersonScene {
public:
    PlayScene(SoloGame& solo, const GameSetup& setup, const ScoreTable& scores, Pace& pace,
              const Preferences& preferences)
        : PersonScene(setup, scores, pace, preferences),
          solo_(solo),
          fileName_(setup.levelFile.substr(setup.levelFile.find_last_of("/\\") + 1)) {
        if (setup.hasLevel() && solo.game().moves() == 0) {
            waitForKey();
        }
    }

    Score score() const override { return {solo_.game().length(), "", solo_.seed(), fileName_}; }
    bool hasEaten() const override { return game().hasEaten(); }
    bool isOver() const override { return solo_.isOver(); }

private:
    const Game& game() const override { return solo_.game(); }
    bool isWon() const override { return solo_.isWon(); }
    void move(Direction direction) override { solo_.step(direction); }

    SoloGame& solo_;
    std::string fileName_;
};

}  // namespace snake
