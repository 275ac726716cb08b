#pragma once

#include <optional>

#include "maze/maze_search.h"
#include "maze/scenes/maze_notes.h"
#include "shell/scene.h"

namespace snake {

// The search spreads through a finished maze, and then the way is drawn. That takes the same time
// in any maze. The last picture stays until a key.
class SearchScene final : public Scene {
public:
    SearchScene(const Maze& maze, const MazeSolution& solution, const Settings& settings)
        : maze_(maze), solution_(solution), settings_(settings), search_(maze, solution) {}

    bool handle(Event event, Command command) override;
    void draw(Frame& frame) override;

private:
    // How many steps from the entrance the search has come, and the drawing of the way.
    int searched() const;
    int drawn() const;
    void paint(Frame& frame, MazeNotes& notes) const;

    const Maze& maze_;
    const MazeSolution& solution_;
    const Settings& settings_;
    MazeSearch search_;
    std::optional<Clock::time_point> start_;
    int frames_ = 0;  // shown so far
    MazeView view_;
};

}  // namespace snake
