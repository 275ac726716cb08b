#pragma once

#include <optional>
#include <vector>

#include "levels/stages.h"
#include "play/live_game.h"

namespace snake {

// A game of stages, the ten or endless ones, with its lives and its score. The seed and the moves
// fix everything, for time is counted in moves.
class Campaign final : public OneSnakeGame {
public:
    static constexpr int kLives = 5;
    static constexpr int kEndlessLives = 3;
    static constexpr int kBonusesAStage = 2;
    // A food is one point. In an endless game it is up to this many, if it is reached without
    // delay.
    static constexpr int kPointsForQuickFood = 5;
    static constexpr int kPointsForStage = 10;
    static constexpr int kPointsForLifeLeft = 20;

    explicit Campaign(Seed seed, const Course& course = {});

    std::unique_ptr<LiveGame> copy() const override { return std::make_unique<Campaign>(*this); }

    bool isRoundOver() const override { return game_.crashed() || isStageCleared() || lives_ == 0; }
    std::optional<Side> roundWinner() const override {
        return isStageCleared() ? std::optional(kFirst) : std::nullopt;
    }
    int speedFor(int chosen) const override;

    bool isStageCleared() const { return eaten_ == stage().foods; }
    bool isWon() const {
        return isStageCleared() && stageNumber_ == kStageCount && !course_.isEndless;
    }
    bool isOver() const override { return lives_ == 0 || isWon(); }

    Course course() const override { return course_; }
    const Stage& stage() const { return stage_; }
    int stageNumber() const { return stageNumber_; }  // from 1
    int eaten() const { return eaten_; }              // in this stage
    int lives() const { return lives_; }
    std::optional<Bonus> bonus() const override { return bonus_; }

    // It falls with each few moves that are wasted.
    int foodWorth() const;

    // Of a stage that is cleared. That earns one star, and each of these another.
    bool isFlawless() const { return !hasCrashedInStage_; }
    bool isQuick() const;
    // For each stage that this game has cleared, from its first.
    const std::vector<int>& stars() const { return stars_; }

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
    Course course_;
    int stageNumber_;
    Stage stage_{};

    int eaten_ = 0;
    int lives_;
    std::int64_t foodDue_ = 0;     // the move on which the shortest way would reach it
    std::int64_t stageStart_ = 0;  // a count of moves
    int fewestMoves_ = 0;          // for this stage's food, and the bonuses that were taken
    bool hasCrashedInStage_ = false;
    std::vector<int> stars_;
    Points points_;
    std::optional<Bonus> bonus_;
    std::vector<int> bonusesDue_;  // after so many foods, the next one last
};

}  // namespace snake
