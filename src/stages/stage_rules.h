#pragma once

#include <optional>
#include <vector>

#include "game/game.h"

namespace snake {

inline constexpr int kStageCount = 10;

inline constexpr Size kStageSize{28, 20};

struct Stage {
    std::string_view name;
    int foods;   // that clear it
    int speed;   // in moves a second
    int growth;  // in cells a food
    Layout layout{};
};

// These two are in stage_boards.cpp.
// One of the ten, from 1. The easiest is first.
Stage drawnStage(int number);

// Speed, walls and growth rise with the number. Every third has open edges.
Stage endlessStage(int number, Seed seed);

// What the ten stages, the endless game, the daily game and the adventure share: one stage after
// another, lives, bonuses and points. The seed and the moves fix everything, for time is counted in
// moves.
class StageRules : public Rules {
public:
    static constexpr int kPointsForStage = 10;
    static constexpr int kBonusesAStage = 2;
    // In the scores, in place of the stage that was reached.
    static constexpr std::string_view kNoteOfWin = "the end";

    Round startRound(const SharedBoard& board, Seed seed, std::span<const Placing> starts) override;
    void afterMove(Round& round, std::span<const Outcome> outcomes) override;
    void layItems(Round& round, Random& random) override;
    bool isRoundOver(const Round& round) const override {
        return !round.snake().isAlive() || isStageCleared();
    }
    std::optional<Side> roundWinner(const Round& /*round*/) const override {
        return isStageCleared() ? std::optional(kFirst) : std::nullopt;
    }
    // A snake that forfeits gives up the whole game.
    bool isOver(const Round& round) const override {
        return lives_ == 0 || isWon() || (round.snake().loss() && !round.snake().hasCrashed());
    }
    int score(const Round& /*round*/) const override {
        return points_.food + points_.bonuses + points_.stages + points_.lives;
    }
    int speedFor(int chosen) const override;

    Scenery scenery(const Game& game) const override;
    void fillPanel(Panel& panel, const Game& game, const Facts& facts) const override;
    Verdict verdict(const Game& game, const Facts& facts) const override;
    void fillCard(Card& card, const Game& game, const Facts& facts) const override;
    std::string summary(const Game& game) const override;
    std::string scoreNote(const GameSetup& setup) const override;

    bool ownsFormat(std::uint64_t version) const override { return version == 3; }
    std::string writeStart(const Recording& recording) const override;
    GameStart readStart(RecordingReader& reader) const override;
    std::string endLine(const Game& game) const override;

protected:
    struct Points {
        int food = 0;
        int bonuses = 0;
        int stages = 0;
        int lives = 0;
    };

    StageRules(int firstStage, int lives) : stageNumber_(firstStage), lives_(lives) {}

    // `seeds` is for a stage that is made by chance.
    virtual Stage makeStage(Random& seeds) const = 0;
    // In points, after so many more moves than the shortest way takes.
    virtual int foodWorth(std::int64_t /*movesLate*/) const { return 1; }
    virtual void afterStage() {}
    virtual bool isWon() const { return false; }
    // The first two lines of the panel, and the line of a recording that tells the kind.
    virtual std::vector<std::string> heading() const {
        return {concat("Stage ", stageNumber_), std::string(stage_.name)};
    }
    virtual std::string kindLine() const { return ""; }

    virtual bool isStageCleared() const { return eaten_ == stage_.foods; }
    bool isFlawless() const { return !hasCrashedInStage_; }
    // At most a quarter more moves than the shortest ways take.
    bool isQuick() const { return movesTooMany() <= 0; }
    std::int64_t movesTooMany() const {
        return moves_ - stageStart_ - 5 * std::int64_t{fewestMoves_} / 4;
    }

    void beginStage(Random& seeds);
    // "[===-----]"
    static std::string barText(int done, int all);

    int stageNumber_;  // from 1
    Stage stage_{};
    int lives_;
    Points points_;
    // These three are of this stage.
    int eaten_ = 0;
    int bonusesTaken_ = 0;
    std::vector<int> bonusesDue_;  // after so many foods, the next one last

private:
    void layFood(Round& round);
    void layBonusIfDue(Round& round);
    void ageBonus(Round& round);
    void showWorthOfFood(Round& round) const;

    // Each stage has generators of its own, so its food does not depend on the play before it.
    std::optional<Random> stageSeeds_;
    Random foodRandom_{0};
    Random bonusRandom_{0};

    std::int64_t moves_ = 0;
    std::int64_t foodDue_ = 0;     // the move on which the shortest way would reach it
    std::int64_t stageStart_ = 0;  // a count of moves
    int fewestMoves_ = 0;          // for this stage's food, and the bonuses that were taken
    bool hasCrashedInStage_ = false;

    int bonusDistance_ = 0;  // from the head, when it was laid
    int bonusMovesLeft_ = 0;
};

std::shared_ptr<const Rules> tenStagesRules(int firstStage = 1);
std::shared_ptr<const Rules> endlessRules();
std::shared_ptr<const Rules> dailyRules(Date day);

// 20261225 for 2026-12-25.
constexpr Seed seedOf(Date day) {
    return static_cast<Seed>(int{day.year()}) * 10'000 + Seed{unsigned{day.month()}} * 100 +
           unsigned{day.day()};
}

Feature tenStagesFeature();
Feature endlessFeature();

}  // namespace snake
