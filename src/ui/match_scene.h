#pragma once

#include <string>

#include "play/match.h"
#include "ui/board_scene.h"

namespace snake {

// "Rounds won: 3 to 1 (you against hard)", with its line end.
std::string scoreLine(const Tally& tally, const Both<std::string>& names);

// How a match looks, live or recorded: both snakes, the score, and a banner on the outer wall.
class MatchScene : public BoardScene {
public:
    MatchScene(Both<std::string> names, Pace& pace, const Preferences& preferences)
        : BoardScene(pace, preferences), names_(std::move(names)) {}

protected:
    virtual const Duel& duel() const = 0;
    virtual Tally tally() const = 0;
    // How the round or the match has ended. Empty while it goes on.
    virtual std::string banner() const;

    const Board& board() const override { return duel().board(); }
    int drawBoard(Frame& frame, Size room, BoardView::Style style) override;
    // The headline has the title, and then two lines for each snake, which is called by its label.
    Panel matchPanel(const std::string& title, const Both<std::string>& labels) const;

    Both<std::string> names_;

private:
    int bannerRow(Size room) const;
    std::string calledBy(Side side) const;
    std::string verdict() const;
    std::string howItEnded() const;
};

}  // namespace snake
