#pragma once

#include <algorithm>

#include "maze/maze_picture.h"
#include "maze/maze_solver.h"

namespace snake {

inline std::string textOf(const MazePicture& picture) {
    std::string text;
    for (int row = 0; row < picture.size().height; ++row) {
        picture.appendLine(text, row);
    }
    return text;
}

// Without the notes below it.
inline std::string mazeOn(const std::string& screen) {
    return screen.substr(0, screen.find("\n\n") + 1);
}

// The keys that walk the solution.
inline std::string keysThrough(const Maze& maze) {
    BitGrid way = solve(maze).cells;
    std::string keys;
    for (Point cell = maze.entrance(); cell != maze.exit();) {
        way.clear(cell);
        const Direction side = *std::ranges::find_if(kDirections, [&](Direction direction) {
            return maze.canStep(cell, direction) && way.test(cell + offsetOf(direction));
        });
        keys += kMoveLetters.at(indexOf(side));
        cell = cell + offsetOf(side);
    }
    return keys;
}

}  // namespace snake
