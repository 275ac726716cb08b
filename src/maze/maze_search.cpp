#include "maze/maze_search.h"

#include <utility>

namespace snake {

MazeSearch::MazeSearch(const Maze& maze, const MazeSolution& solution) {
    std::vector front{maze.entrance()};
    for (int steps = 0; steps <= solution.steps && steps_.size() < kMostCells; ++steps) {
        for (const Point cell : std::exchange(front, {})) {
            steps_.emplace(keyOf(cell), steps);
            if (solution.cells.test(cell)) {
                way_.push_back(cell);
            }
            for (const Direction side : kDirections) {
                if (maze.canStep(cell, side) && !stepsTo(cell + offsetOf(side))) {
                    front.push_back(cell + offsetOf(side));
                }
            }
        }
    }
}

}  // namespace snake
