#pragma once

#include "play/campaign.h"
#include "ui/person_scene.h"

namespace snake {

// The stages, from the first to the ending. The campaign is the caller's, who stores it.
class StageScene final : public PersonScene {
public:
    StageScene(Campaign& campaign, const GameSetup& setup, const ScoreTable& scores, Pace& pace,
               const Preferences& preferences);

    bool handle(Event event, Command command) override;
    std::optional<int> speed() const override;
    void step() override;

    Score score() const override;
    bool hasEaten() const override { return campaign_.points().food > 0; }
    bool isOver() const override { return campaign_.isOver(); }

private:
    const Game& game() const override { return campaign_.game(); }
    bool isWon() const override { return campaign_.isWon(); }
    void move(Direction direction) override { campaign_.step(direction); }
    int drawBoard(Frame& frame, Size room, BoardView::Style style) override;
    Panel panel() const override;

    int drawEnding(Frame& frame, bool wide) const;

    Campaign& campaign_;
    int stepsOfBreakLeft_ = 0;
};

}  // namespace snake
