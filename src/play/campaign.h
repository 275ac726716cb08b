#pragma once

#include <optional>
#include <vector>

#include "levels/stages.h"
#include "play/live_game.h"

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

// A game of all the stages, with its lives and its score. The seed and the moves fix everything,
// for time is counted in moves.
class Campaign final : public OneSnakeGame {
public:
    static constexpr int kLives = 5;
    static constexpr int kBonusesAStage = 2;
    // A food is one point.
    static constexpr int kPointsForStage = 10;
    static constexpr int kPointsForLifeLeft = 20;

    explicit Campaign(Seed seed);

    std::unique_ptr<LiveGame> copy() const override { return std::make_unique<Campaign>(*this); }

    bool isRoundOver() const override { return game_.crashed() || isStageCleared() || lives_ == 0; }
    std::optional<Side> roundWinner() const override {
        return isStageCleared() ? std::optional(kFirst) : std::nullopt;
    }
    int speedFor(int chosen) const override;

    bool isStageCleared() const { return eaten_ == stage().foods; }
    bool isWon() const { return isStageCleared() && stageNumber_ == kStageCount; }
    bool isOver() const override { return lives_ == 0 || isWon(); }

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
    int score() const override {
        return points_.food + points_.bonuses + points_.stages + points_.lives;
    }

private:
    void moveSnakes(Both<Direction> moves) override;
    void giveUp(Side /*side*/) override { lives_ = 0; }
    void setUpRound(const std::optional<Both<Placing>>& starts) override;
    void beginStage();
    void eat();
    void drawNextFood();
    void ageBonus();
    void layBonusIfDue();

    // Each stage has generators of its own, so its food does not depend on the play before it.
    Random stageSeeds_;
    Random foodRandom_{0};
    Random bonusRandom_{0};
    int stageNumber_ = 1;

    int eaten_ = 0;
    int lives_ = kLives;
    Points points_;
    std::optional<Bonus> bonus_;
    std::vector<int> bonusesDue_;  // after so many foods, the next one last
};

}  // namespace snake
