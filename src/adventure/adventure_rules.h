#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "adventure/stages.h"
#include "game/game_setup.h"
#include "stages/stage_rules.h"

namespace snake {

// One stage of the adventure. Each try is a round, and the game is over when one clears it.
class AdventureRules final : public StageRules {
public:
    explicit AdventureRules(AdventureStage stage);

    std::unique_ptr<Rules> copy() const override { return std::make_unique<AdventureRules>(*this); }
    Traits traits() const override;
    Round startRound(const SharedBoard& board, Seed seed, std::span<const Placing> starts) override;
    void afterMove(Round& round, std::span<const Outcome> outcomes) override;
    void layItems(Round& round, Random& random) override;
    bool isRoundOver(const Round& /*round*/) const override { return end_.has_value(); }
    bool isOver(const Round& round) const override;
    // What counts towards the goal.
    int score(const Round& round) const override;
    std::vector<Player> players() const override;
    std::optional<Sequel> sequel(const Game& game) const override;
    void prepareNext(GameSetup& setup, Date startDay, Date today) const override;
    bool isWorthKeeping(const Game& game) const override {
        return game.hasEaten() || isStageCleared();
    }
    void noteProgress(Progress& progress, const Game& game, Date startDay) const override;

    // These are in adventure_words.cpp.
    Scenery scenery(const Game& game) const override;
    Card openingCard() const override;
    void fillPanel(Panel& panel, const Game& game, const Facts& facts) const override;
    Verdict verdict(const Game& game, const Facts& facts) const override;
    void fillCard(Card& card, const Game& game, const Facts& facts) const override;
    std::string resultLine(const Game& game) const override;
    std::string label(const GameSetup& setup) const override;
    std::string summary(const Game& game) const override;

    // These are in adventure_recording.cpp.
    bool ownsFormat(std::uint64_t /*version*/) const override { return false; }
    std::string writeStart(const Recording& recording) const override;
    GameStart readStart(RecordingReader& reader) const override;
    std::string endLine(const Game& game) const override;

private:
    enum class End : std::uint8_t { cleared, crash, timeUp, rivalFirst };

    Stage makeStage(Random& seeds) const override;
    bool isStageCleared() const override { return end_ == End::cleared; }
    std::optional<End> endOf(const Round& round) const;
    std::int64_t movesLeft(const Round& round) const;
    bool hasAllBonuses() const { return bonusesTaken_ >= kBonusesAStage; }
    int stars() const;

    const Task& task() const { return definition_->task; }

    std::shared_ptr<const AdventureStage> definition_;
    int tries_ = 0;
    int eatenByRival_ = 0;
    std::optional<End> end_;
};

// "Eat 9 in 40 seconds"
std::string goalText(const Task& task);
GameSetup adventureSetup(int stage);
// 0 until it is cleared.
int adventureStars(const Progress& progress, int stage);
int allAdventureStars(const Progress& progress);
// The first without a star, or the last.
int nextAdventureStage(const Progress& progress);

Feature adventureFeature();

}  // namespace snake
