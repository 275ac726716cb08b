#pragma once

#include "maze/maze_picture.h"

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

}  // namespace snake
