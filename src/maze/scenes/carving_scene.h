#pragma once

#include "maze/algorithms.h"
#include "maze/maze_solver.h"
#include "maze/scenes/maze_notes.h"
#include "shell/pace.h"
#include "shell/scene.h"

namespace snake {

// A maze being carved, with notes on what the carver does. If the viewer skips to the end, the
// carver is left for the caller to finish.
class CarvingScene final : public Scene {
public:
    struct Setup {
        MazeRecipe recipe;
        int speed = 1;
        bool showsWay = false;
    };

    CarvingScene(Carver& carver, const Setup& setup, const Settings& settings)
        : carver_(carver),
          setup_(setup),
          settings_(settings),
          pace_(setup.speed),
          focus_(carver.current()) {}

    bool handle(Event event, Command command) override;
    std::optional<double> speed() const override { return pace_.runningSpeed(); }
    void step() override;
    void draw(Frame& frame) override;

private:
    bool isWorking(Point cell) const;
    // Each adds its legend to the notes.
    void drawSolid(Frame& frame, const MazePicture& picture, MazeNotes& notes) const;
    void drawClassic(Frame& frame, const MazePicture& picture, MazeNotes& notes) const;
    void markWorkingSet(Frame& frame) const;
    void mark(Frame& frame, Point start, int width, Colour colour) const;
    void finishNotes(MazeNotes& notes) const;

    Carver& carver_;
    Setup setup_;
    const Settings& settings_;
    Pace pace_;
    Point focus_;
    std::optional<MazeSolution> solution_;
    MazeView view_;
};

}  // namespace snake
