#pragma once

#include <optional>
#include <unordered_map>
#include <utility>
#include <vector>

#include "maze/maze_solver.h"

namespace snake {

// A breadth-first search from the entrance to the exit, made to be watched. In a huge maze it stops
// early, since nobody could follow more of it.
class MazeSearch {
public:
    static constexpr std::size_t kMostCells = 20'000;

    MazeSearch(const Maze& maze, const MazeSolution& solution) {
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

    // From the entrance. Nothing for a cell that the search did not reach.
    std::optional<int> stepsTo(Point cell) const {
        const auto found = steps_.find(keyOf(cell));
        return found == steps_.end() ? std::nullopt : std::optional(found->second);
    }
    // The cells of the solution in order, as far as the search came.
    const std::vector<Point>& way() const { return way_; }

private:
    static int keyOf(Point cell) { return cell.y * kMazeLimits.most + cell.x; }

    std::unordered_map<int, int> steps_;
    std::vector<Point> way_;
};

}  // namespace snake
