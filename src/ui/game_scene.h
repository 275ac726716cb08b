#pragma once

#include <string>

#include "play/solo_game.h"
#include "ui/board_scene.h"

namespace snake {

// A game of one snake that is watched: a pilot's, a bot's or a recorded one.
class GameScene : public BoardScene {
public:
    GameScene(SoloGame solo, Pace& pace, const Preferences& preferences)
        : BoardScene(pace, preferences), solo_(std::move(solo)) {}

    void step() override { solo_.askAndStep(player()); }

    const SoloGame& solo() const { return solo_; }
    const Game& game() const { return solo_.game(); }

protected:
    virtual Player& player() = 0;

    const Board& board() const override { return game().board(); }
    bool isOver() const override { return solo_.isOver(); }
    int drawBoard(Frame& frame, Size room, BoardView::Style style) override {
        return view_.draw(frame, game(), room, style);
    }

    std::string verdict() const { return verdictOf(solo_.isWon()); }
    Panel spectatorPanel(const std::string& title) const;

    SoloGame solo_;
};

}  // namespace snake
