#pragma once

#include <string>

#include "game/round.h"
#include "ui/board_scene.h"

namespace snake {

// One round of one snake, whoever steers.
class GameScene : public BoardScene {
public:
    GameScene(Round round, Pace& pace, const Preferences& preferences)
        : BoardScene(pace, preferences), round_(std::move(round)) {}

    void step() override { round_.askAndStep(player()); }

    const Round& round() const { return round_; }
    const Game& game() const { return round_.game(); }

protected:
    virtual Player& player() = 0;

    const Board& board() const override { return game().board(); }
    bool isOver() const override { return round_.isOver(); }
    int drawBoard(Frame& frame, Size room, BoardView::Style style) override {
        return view_.draw(frame, game(), room, style);
    }

    std::string verdict() const { return verdictOf(round_.isWon()); }
    Panel spectatorPanel(const std::string& title) const;

    Round round_;
};

}  // namespace snake
