#pragma once

#include <optional>
#include <string>
#include <vector>

#include "levels/stages.h"
#include "rules/game.h"

namespace snake {

// Points that lie on the board for a short time. It makes no snake grow.
struct Bonus {
    static constexpr int kFullWorth = 9;

    Cell cell = 0;
    int movesLeft = 0;
    int fadingMoves = 0;  // the last of its moves, over which its worth falls to 1

    // To a snake that takes it with the next move.
    int worth() const;
};

// A game of all the stages, with its lives and its score. Each life in each stage is a `Game`.
// The seed and the moves fix everything, for time is counted in moves.
class Campaign {
public:
    static constexpr int kLives = 5;
    static constexpr int kBonusesAStage = 2;
    // A food is one point.
    static constexpr int kPointsForStage = 10;
    static constexpr int kPointsForLifeLeft = 20;

    explicit Campaign(Seed seed);

    void step(Direction direction);
    // After a crash or a cleared stage, the last position stays until `goOn` lays out the next.
    bool isAtBreak() const { return game_.crashed() || isStageCleared(); }
    void goOn();

    bool isStageCleared() const { return eaten_ == stage().foods; }
    bool isWon() const { return isStageCleared() && stageNumber_ == kStageCount; }
    bool isOver() const { return lives_ == 0 || isWon(); }

    const Game& game() const { return game_; }
    const Stage& stage() const { return allStages()[static_cast<std::size_t>(stageNumber_ - 1)]; }
    int stageNumber() const { return stageNumber_; }  // from 1
    int eaten() const { return eaten_; }              // in this stage
    int lives() const { return lives_; }
    const std::optional<Bonus>& bonus() const { return bonus_; }

    struct Points {
        int food = 0;
        int bonuses = 0;
        int stages = 0;
        int lives = 0;
    };
    const Points& points() const { return points_; }
    int score() const { return points_.food + points_.bonuses + points_.stages + points_.lives; }

    Seed seed() const { return seed_; }
    const std::string& moves() const { return moves_; }  // a letter each, as in a recording

private:
    void beginStage();
    void eat();
    void layFood();
    void ageBonus();
    void layBonusIfDue();

    Seed seed_;
    // Each stage has generators of its own, so its food does not depend on the play before it.
    Random stageSeeds_;
    Random foodRandom_{0};
    Random bonusRandom_{0};
    int stageNumber_ = 1;
    Game game_;
    int eaten_ = 0;
    int lives_ = kLives;
    Points points_;
    std::optional<Bonus> bonus_;
    std::vector<int> bonusesDue_;  // after so many foods, the next one last
    std::string moves_;
};

}  // namespace snake
