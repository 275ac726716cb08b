#pragma once

#include <functional>
#include <string>

#include "look/card.h"
#include "maze/maze.h"
#include "maze/scenes/maze_view.h"
#include "shell/scene.h"

namespace snake {

// The player steers through a finished maze against the clock. It is `finished` when they ask for
// the next maze.
class WalkScene final : public Scene {
public:
    // How far a walk has come.
    struct Walk {
        std::string steps{};  // as letters
        int seconds = 0;
    };

    // It goes on from `earlier`, whose steps must fit the maze. `save` is called in a pause and
    // every few seconds.
    WalkScene(const Maze& maze, const Walk& earlier, std::function<void()> save,
              const Settings& settings);

    bool handle(Event event, Command command) override;
    std::optional<double> speed() const override {
        return isInPlay() && !isPaused_ ? std::optional(1) : std::nullopt;
    }
    void step() override;
    void draw(Frame& frame) override;
    bool isInPlay() const override { return !walk_.steps.empty() && !isOut(); }

    const Walk& soFar() const { return walk_; }
    // The steps taken and, once out, the fewest possible.
    std::string result() const;

private:
    bool isOut() const { return walker_ == exit_; }
    void steer(Event event, Direction direction);
    void walk(Direction direction);
    void runToJunction();
    void drawSolid(Frame& frame) const;
    void drawClassic(Frame& frame) const;
    std::string clock() const;

    const Maze& maze_;
    const Settings& settings_;
    std::function<void()> save_;
    Point exit_;
    int fewestSteps_;
    Point walker_;
    Direction heading_ = Direction::down;
    std::optional<Direction> lastKey_;
    bool hasRun_ = false;  // for the key that is held now
    BitGrid trail_;
    Walk walk_;
    bool isPaused_ = false;
    MazeView view_;
};

}  // namespace snake
