#pragma once

#include <string_view>

#include "maze/scenes/maze_painter.h"

namespace snake {

// What a maze that is watched looks like in the solid look.
inline constexpr Theme kWatchedMaze{
    kNight.floor, kNight.otherFloor, {{132, 152, 222}, Shade::blue}, kNight.wallTop, kNight.snake};

// Shares the window between a maze and the notes on it, which stand below it or beside it. Then it
// writes phrases one after another, and keeps each on one line.
class MazeNotes {
public:
    // It places the view, whose look must be chosen.
    MazeNotes(Frame& frame, MazeView& view, Point focus);

    // Whether the maze has left them no row.
    bool isHidden() const { return isHidden_; }

    // Beside the maze each has a line to itself.
    void item(std::string_view text, Colour colour = kPlain);
    void key(std::string_view sample, Colour colour, std::string_view meaning);
    // With the sample as the painter shows it.
    void key(const MazePainter& painter, const MazeMark& mark, std::string_view meaning);
    void sentence(std::string_view text, Colour colour);
    // Beside the maze this leaves an empty line.
    void endLine() { next_ = {left_, next_.y + 1}; }

private:
    void write(std::string_view text, Colour colour, int gap);

    Frame& frame_;
    int left_ = 0;
    bool isBeside_ = false;
    bool isHidden_ = false;
    Point next_;
};

}  // namespace snake
