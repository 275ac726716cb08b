#pragma once

#include <string>
#include <vector>

#include "ui/board/board_view.h"
#include "ui/board/commentary.h"
#include "ui/pace.h"
#include "ui/scene.h"

namespace snake {

// The window that shows a board's whole map with the panel beside it.
Size windowFor(Size board, bool wide);

// The classic board, or else the largest square one that fits, or else the smallest there is.
Size boardFor(Size window, bool wide);

// What the live scene and the replay scene share: a board with its panel and card, and the keys
// that every game has. The pace is the caller's, for it outlasts a restart.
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
    virtual Card card() const { return {}; }
    // Between the board and the card.
    virtual void drawOnBoard(Frame& /*frame*/) {}

    // If both pause keys steer, Enter takes their place.
    bool hasPauseKey() const { return !keyFor(Command::togglePause, preferences_.keys).empty(); }
    std::string keyLine(Command command, std::string_view does) const;
    std::string pauseLine() const;
    std::string speedLine() const;
    // The size, the seed and the speed, and the keys of every game after those that the panel has.
    void addDetails(Panel& panel, std::optional<Seed> seed) const;

    Pace& pace_;
    const Preferences& preferences_;
    BoardView view_;
    Point besidePanel_;  // of the last drawing

private:
    bool hasChangedLook_ = false;
};

}  // namespace snake
