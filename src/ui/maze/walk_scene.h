#pragma once

#include <string>

#include "maze/maze_solver.h"
#include "ui/maze/maze_view.h"
#include "ui/scene.h"

namespace snake {

// The player steers through a finished maze, a cell for each key.
class WalkScene final : public Scene {
public:
    WalkScene(const Maze& maze, const Preferences& preferences);

    bool handle(Event event, Command command) override;
    void draw(Frame& frame) override;
    Play play() const override { return steps_ > 0 && !isOut() ? Play::neverKept : Play::none; }

    // The steps taken and, once out, the fewest possible.
    std::string result() const;

private:
    bool isOut() const { return walker_ == exit_; }

    const Maze& maze_;
    const Preferences& preferences_;
    Point exit_;
    int fewestSteps_;
    Point walker_;
    BitGrid trail_;
    int steps_ = 0;
    MazeView view_;
};

}  // namespace snake
