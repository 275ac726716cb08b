#pragma once

#include "game/round.h"
#include "ui/person_scene.h"

namespace snake {

// The classic game, on an open board or a level. The round is the caller's, who stores it.
class PlayScene final : public PersonScene {
public:
    PlayScene(Round& round, const GameSetup& setup, const ScoreTable& scores, Pace& pace,
              const Preferences& preferences)
        : PersonScene(setup, scores, pace, preferences),
          round_(round),
          fileName_(setup.levelFile.substr(setup.levelFile.find_last_of("/\\") + 1)) {
        if (setup.hasLevel() && round.game().moves() == 0) {
            waitForKey();
        }
    }

    Score score() const override { return {round_.game().length(), "", round_.seed(), fileName_}; }
    bool hasEaten() const override { return game().hasEaten(); }
    bool isOver() const override { return round_.isOver(); }

private:
    const Game& game() const override { return round_.game(); }
    bool isWon() const override { return round_.isWon(); }
    void move(Direction direction) override { round_.step(direction); }

    Round& round_;
    std::string fileName_;
};

}  // namespace snake
