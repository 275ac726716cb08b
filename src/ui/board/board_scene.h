#pragma once

#include <string>
#include <vector>

#include "ui/board/board_view.h"
#include "ui/board/panel.h"
#include "ui/pace.h"
#include "ui/scene.h"

namespace snake {

// The window that shows a board's whole map with the panel beside it.
Size windowFor(Size board, bool wide);

// The classic board, or else the largest square one that fits, or else the smallest there is.
Size boardFor(Size window, bool wide);

// What the live scene and the replay scene share: a board with its panel, and the keys that every
// game has. The pace is the caller's, for it outlasts a restart.
class BoardScene : public Scene {
public:
    BoardScene(Pace& pace, const Preferences& preferences)
        : pace_(pace), preferences_(preferences) {}

    bool handle(Event event, Command command) override;
    std::optional<int> speed() const override;
    void draw(Frame& frame) override;

protected:
    virtual const LiveGame& game() const = 0;
    virtual bool isOver() const = 0;

    virtual Panel panel() const = 0;

    // If both pause keys steer, Enter takes their place.
    bool hasPauseKey() const { return !keyFor(Command::togglePause, preferences_.keys).empty(); }
    std::string keyLine(Command command, std::string_view does) const;

    Pace& pace_;
    const Preferences& preferences_;
    BoardView view_;

private:
    int bannerRow(Size room) const;
    void drawPanel(Frame& frame, const Panel& shown, int column) const;
};

}  // namespace snake
