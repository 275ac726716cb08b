#pragma once

#include "ui/board_view.h"
#include "ui/driver.h"
#include "ui/pace.h"
#include "ui/scene.h"

namespace snake {

// The window that shows a board's whole map with the panel beside it.
Size windowFor(Size board, bool wide);

// The classic board, or else the largest square one that fits, or else the smallest there is.
Size boardFor(Size window, bool wide);

// The map and its panel, whoever drives.
class SnakeScene final : public Scene {
public:
    SnakeScene(Driver& driver, int speed, bool wide)
        : driver_(driver), pace_(speed), view_(wide), wide_(wide) {}

    void resize(Size window) override;
    void handle(Command command) override;
    std::optional<int> speed() const override;
    void step() override { driver_.step(pace_.speed()); }
    bool canRestart() const override { return true; }
    void draw(Frame& frame) override;

private:
    Size neededWindow() const { return windowFor(driver_.game().board().size(), wide_); }
    bool isCramped() const { return driver_.isPerson() && !neededWindow().fitsIn(window_); }
    void drawPanel(Frame& frame, int column) const;
    void drawCrampedNotice(Frame& frame) const;

    Driver& driver_;
    Pace pace_;
    BoardView view_;
    bool wide_;
    Size window_;
};

}  // namespace snake
