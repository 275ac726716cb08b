#pragma once

#include "levels/start.h"
#include "play/live_game.h"

namespace snake {

// Duels, until one snake has won three.
class Match final : public LiveGame {
public:
    static constexpr int kRoundsToWin = 3;
    // Snakes that nobody steers would draw for ever.
    static constexpr int kMostRounds = 50;

    // Throws a Failure if the board has no room for two.
    Match(const SharedBoard& board, Seed seed) : Match(board, seed, findDuelStart(*board)) {}
    // Without a seed.
    Match(const SharedBoard& board, const Both<Placing>& starts)
        : Match(board, std::nullopt, {starts}) {}
    std::unique_ptr<LiveGame> copy() const override { return std::make_unique<Match>(*this); }

    const Duel& duel() const { return duel_; }
    const Field& field() const override { return duel_.field(); }
    const Snake& snake(Side side) const override { return duel_.snake(side); }

    bool isRoundOver() const override { return duel_.isOver(); }
    std::optional<Side> roundWinner() const override { return duel_.winner(); }
    bool isOver() const override;
    bool isWorthKeeping() const override {
        return LiveGame::isWorthKeeping() || wins_ != Both<int>{};
    }

    int roundNumber() const { return roundNumber_; }  // from 1
    int wins(Side side) const { return wins_[side]; }
    std::optional<Side> leader() const { return sideWithMore(wins_); }
    // It does not depend on the play, and for the first round it is the match's.
    Seed roundSeed() const { return roundSeed_; }

private:
    Match(const SharedBoard& board, std::optional<Seed> seed, const DuelStart& start);

    void moveSnakes(Both<Direction> moves) override;
    void giveUp(Side side) override;
    void setUpRound(const std::optional<Both<Placing>>& starts) override;
    void placeFood(Cell cell) override { duel_.placeFood(cell); }
    Both<Placing> placings() const;
    void countWin();
    void drawNextFood();

    SharedBoard board_;
    DuelStart start_;
    Seed roundSeed_;
    int roundNumber_ = 1;
    Both<int> wins_{};
    Duel duel_;
    Random random_;
};

}  // namespace snake
