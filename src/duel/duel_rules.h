#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "duel/duel.h"
#include "duel/search/opponent.h"
#include "game/game.h"
#include "levels/start.h"

namespace snake {

// The name of each of two people at the keyboard.
inline constexpr std::string_view kPerson = "person";

// The opponent that steers each snake after the first. Null for a friend or a bot.
using Rivals = std::vector<const OpponentKind*>;

// Rounds of two snakes, or of up to four in the arena, until one has won three.
class DuelRules final : public Rules {
public:
    static constexpr int kRoundsToWin = 3;
    // Snakes that nobody steers would draw for ever.
    static constexpr int kMostRounds = 50;
    static constexpr int kMovesOfWarning = 20;
    static constexpr int kFoodsLeftBehind = 3;

    // A duel, and the arena.
    explicit DuelRules(const OpponentKind* rival = nullptr) : rivals_{rival}, wins_(2) {}
    explicit DuelRules(Rivals rivals)
        : rivals_(std::move(rivals)), isArena_(true), wins_(rivals_.size() + 1) {}

    std::unique_ptr<Rules> copy() const override { return std::make_unique<DuelRules>(*this); }
    Traits traits() const override;
    // Throws a Failure if the board has no room for the snakes.
    Round startRound(const SharedBoard& board, Seed seed, std::span<const Placing> starts) override;
    void afterMove(Round& round, std::span<const Outcome> outcomes) override;
    void layItems(Round& round, Random& random) override;
    bool isRoundOver(const Round& /*round*/) const override { return end_.has_value(); }
    std::optional<Side> roundWinner(const Round& /*round*/) const override { return winner_; }
    bool isOver(const Round& round) const override;
    int score(const Round& /*round*/) const override { return wins_[kFirst]; }
    std::vector<Player> players() const override;
    bool isWorthKeeping(const Game& game) const override;
    void noteProgress(Progress& progress, const Game& game, Date startDay) const override;

    // These are in duel_words.cpp.
    std::optional<Sequel> sequel(const Game& game) const override;
    Scenery scenery(const Game& game) const override;
    void fillPanel(Panel& panel, const Game& game, const Facts& facts) const override;
    Verdict verdict(const Game& game, const Facts& facts) const override;
    void fillCard(Card& card, const Game& game, const Facts& facts) const override;
    std::string resultLine(const Game& game) const override;
    std::string label(const GameSetup& setup) const override;
    std::string summary(const Game& game) const override;

    // These are in duel_recording.cpp.
    bool ownsFormat(std::uint64_t version) const override {
        return !isArena_ && (version == 2 || version == 4);
    }
    std::string writeStart(const Recording& recording) const override;
    std::string writePlay(const Recording& recording, const Game& atEnd) const override;
    GameStart readStart(RecordingReader& reader) const override;
    void readPlay(RecordingReader& reader, Game& game) const override;

private:
    enum class End : std::uint8_t { knockout, timeUp, boardFull };

    std::optional<Side> leader() const;
    static std::optional<End> endOf(const Round& round);
    void ageFood(Round& round);
    std::string causeOfEnd(const Game& game) const;
    std::string tally() const;

    Rivals rivals_;
    bool isArena_ = false;
    std::optional<DuelStart> start_;
    int movesToCross_ = 0;  // enough for the way between any two cells
    int roundNumber_ = 0;
    std::vector<int> wins_;

    Random random_{0};
    std::int64_t foodSince_ = 0;  // the move after which the only food was laid
    Cell foodLeft_ = kNoCell;     // where it lay, if it has just moved
    std::optional<End> end_;
    std::optional<Side> winner_;  // nobody, if the round goes on or is drawn
};

// It plays in any round of up to four snakes, whatever the rules.
Player opponentPlayer(const OpponentKind& kind);
// "4,5,6", the lowest first: the key of a line of progress. Empty unless all are opponents.
std::string levelsOf(const Rivals& rivals);

}  // namespace snake
