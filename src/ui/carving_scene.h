#pragma once

#include "maze/maze_carver.h"
#include "maze/maze_solver.h"
#include "ui/maze_view.h"
#include "ui/pace.h"
#include "ui/scene.h"

namespace snake {

// A maze being carved. If the viewer skips to the end, the carver is left for the caller to finish.
class CarvingScene final : public Scene {
public:
    CarvingScene(MazeCarver& carver, int speed, bool showsWay)
        : carver_(carver), pace_(speed), showsWay_(showsWay) {}

    bool handle(Event event, Command command) override;
    std::optional<int> speed() const override { return pace_.runningSpeed(); }
    void step() override;
    void draw(Frame& frame) override;

private:
    MazeCarver& carver_;
    Pace pace_;
    bool showsWay_;
    std::optional<MazeSolution> solution_;
    MazeView view_;
};

}  // namespace snake
