#pragma once

#include "play/game_setup.h"
#include "storage/score_table.h"
#include "ui/board_scene.h"
#include "ui/turn_queue.h"

namespace snake {

// One person's game for a score. It is `finished` at its end, so that the score can be entered at
// once; run it again to keep the last picture in view.
class PersonScene : public BoardScene {
public:
    PersonScene(const GameSetup& setup, const ScoreTable& scores, Pace& pace,
                const Preferences& preferences);

    bool handle(Event event, Command command) override;
    std::optional<int> speed() const override;
    void step() override;
    // A person must see all four walls; a spectator can do with a view that scrolls.
    Size neededWindow() const override { return windowFor(board().size(), preferences_.wide); }
    Play play() const override;

    // For a game that is under way. It waits, paused.
    void resume(int slowestSpeed);

    // A game counts at the slowest speed at which it moved.
    Contest contest() const;
    virtual Score score() const = 0;  // without its date
    virtual bool hasEaten() const = 0;
    bool isOver() const override = 0;

protected:
    virtual const Game& game() const = 0;
    virtual bool isWon() const = 0;
    virtual void move(Direction direction) = 0;

    const Board& board() const override { return game().board(); }
    int drawBoard(Frame& frame, Size room, BoardView::Style style) override {
        return view_.draw(frame, game(), room, style);
    }
    Panel panel() const override;

    // The snake stands still until it is steered, and turns typed so far are forgotten.
    void waitForKey();

private:
    const ScoreTable& scores_;
    std::string rules_;
    bool waitsForKey_ = false;
    TurnQueue turns_;
    std::optional<int> slowestSpeed_;
    std::optional<int> formerBest_;  // set at the end, before this game's score is entered
};

}  // namespace snake
