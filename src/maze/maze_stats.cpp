#include "maze/maze_stats.h"

#include <algorithm>

namespace snake {
namespace {

// Whether, after a step to one side, a walker can go on until `depth` cells from where it began.
bool leadsOn(const Maze& maze, Point cell, Direction side, int depth) {
    struct Step {
        Point cell;
        Direction heading;
        int depth;
    };
    for (std::vector<Step> pending{{cell + offsetOf(side), side, 1}}; !pending.empty();) {
        const Step step = pending.back();
        pending.pop_back();
        if (step.depth == depth) {
            return true;
        }
        for (const Direction onward : kDirections) {
            if (onward != opposite(step.heading) && maze.canStep(step.cell, onward)) {
                pending.push_back({step.cell + offsetOf(onward), onward, step.depth + 1});
            }
        }
    }
    return false;
}

}  // namespace

MazeStats statsOf(const Maze& maze) {
    MazeStats stats;
    for (Point cell; cell.y < maze.size().height; ++cell.y) {
        for (cell.x = 0; cell.x < maze.size().width; ++cell.x) {
            int openSides = 0;
            for (const Direction side : kDirections) {
                openSides += maze.isOpen(cell, side) ? 1 : 0;
            }
            stats.deadEnds += openSides == 1 ? 1 : 0;
            stats.junctions += openSides >= 3 ? 1 : 0;
        }
    }
    return stats;
}

int countDeepWrongTurns(const Maze& maze, const MazeSolution& solution) {
    const int depth = std::max(2, (maze.size().width + maze.size().height) / 4);
    int count = 0;
    followSolution(maze, solution, [&](Point cell, Direction /*onward*/) {
        for (const Direction side : kDirections) {
            if (maze.canStep(cell, side) && !solution.cells.test(cell + offsetOf(side)) &&
                leadsOn(maze, cell, side, depth)) {
                ++count;
            }
        }
    });
    return count;
}

}  // namespace snake
