#include "core/maze_picture.h"

#include <gsl/assert>

namespace snake {
namespace {

// Two characters of a cell, or of the wall below it, and the one to their right.
using Piece = std::array<char, 3>;

// Tables and not branches, which a random maze would mispredict at every other cell.
constexpr std::array<Piece, 2> kWallPieces{{{'-', '-', '*'}, {' ', ' ', '*'}}};
constexpr std::array<Piece, 2> kCellPieces{{{' ', ' ', '|'}, {' ', ' ', ' '}}};

Piece wallBelow(const Maze& maze, Point cell) {
    return kWallPieces[static_cast<std::size_t>(maze.isOpen(cell, Direction::down))];
}

Piece inside(const MazePicture& picture, Point cell) {
    Piece piece =
        kCellPieces[static_cast<std::size_t>(picture.maze.isOpen(cell, Direction::right))];
    if (picture.unvisited != nullptr && picture.unvisited->test(cell)) {
        piece = {'>', '<', piece[2]};
    } else if (picture.way != nullptr && picture.way->test(cell)) {
        piece = {'.', '.', piece[2]};
    }
    return piece;
}

}  // namespace

void MazePicture::appendPart(std::string& text, Point start, int count) const {
    Expects(size().contains(start) && count > 0 && start.x + count <= size().width);
    // The left and top walls belong to the cells of the margin, at -1.
    const Point first{(start.x + 2) / 3 - 1, (start.y + 1) / 2 - 1};
    const int lastColumn = (start.x + count + 1) / 3 - 1;
    const std::size_t begin = text.size();
    text.resize(begin + 3 * static_cast<std::size_t>(lastColumn - first.x + 1));
    char* out = &text[begin];
    for (Point cell = first; cell.x <= lastColumn; ++cell.x) {
        for (const char character :
             start.y % 2 == 0 ? wallBelow(maze, cell) : inside(*this, cell)) {
            *out++ = character;
        }
    }
    text.erase(begin, static_cast<std::size_t>((start.x + 2) % 3));
    text.resize(begin + static_cast<std::size_t>(count));
}

void MazePicture::appendLine(std::string& text, int row) const {
    appendPart(text, {0, row}, size().width);
    text += '\n';
}

}  // namespace snake
