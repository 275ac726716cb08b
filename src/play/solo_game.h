#pragma once

#include "play/live_game.h"

namespace snake {

// The classic game, on an open board or a level. The score is the snake's length.
class SoloGame final : public OneSnakeGame {
public:
    SoloGame(const SharedBoard& board, std::optional<Seed> seed);
    std::unique_ptr<LiveGame> copy() const override { return std::make_unique<SoloGame>(*this); }

    bool isRoundOver() const override { return isOver(); }
    std::optional<Side> roundWinner() const override {
        return isWon() ? std::optional(kFirst) : std::nullopt;
    }
    bool isOver() const override;
    bool isWon() const { return isOver() && game_.isLongEnoughToWin(); }
    int score() const override { return game_.length(); }

private:
    void moveSnakes(Both<Direction> moves) override;
    void giveUp(Side /*side*/) override { isGivenUp_ = true; }
    void setUpRound(const std::optional<Both<Placing>>& /*starts*/) override {}  // it has only one
    void drawNextFood();

    Random random_;
    bool isGivenUp_ = false;
};

}  // namespace snake
