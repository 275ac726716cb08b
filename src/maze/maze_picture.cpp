#include "maze/maze_picture.h"

#include <algorithm>
#include <cstring>
#include <gsl/assert>

namespace snake {
namespace {

// The two characters of a cell, or of the wall below it, and the one to their right. A fourth byte
// lets one instruction copy them. A table is faster than branches, which a random maze mispredicts.
using Piece = std::array<char, 4>;
constexpr std::array<Piece, 8> kPieces{
    {{"  |"}, {"   "}, {"..|"}, {".. "}, {"><|"}, {">< "}, {"--*"}, {"  *"}}};

// Writes the pieces of up to 64 cells of a row, or of the walls below them.
void writePieces(char* out, const MazePicture& picture, Point first, int count, bool isWallRow) {
    const auto bitsOf = [&](const BitGrid* grid) {
        return grid == nullptr ? 0 : grid->bitsFrom(first);
    };
    BitGrid::Word open = bitsOf(&picture.maze.gaps(isWallRow ? Direction::down : Direction::right));
    // No cell is both on the way and unvisited, so setting both bits selects the pieces of walls.
    BitGrid::Word way = isWallRow ? ~BitGrid::Word{0} : bitsOf(picture.way);
    BitGrid::Word unvisited = isWallRow ? ~BitGrid::Word{0} : bitsOf(picture.unvisited);
    for (; count > 0; --count, out += 3, open >>= 1U, way >>= 1U, unvisited >>= 1U) {
        const Piece& piece = kPieces[(open & 1U) | (way & 1U) << 1U | (unvisited & 1U) << 2U];
        std::memcpy(out, piece.data(), piece.size());
    }
}

}  // namespace

void MazePicture::appendPart(std::string& text, Point start, int count) const {
    Expects(size().contains(start) && count > 0 && start.x + count <= size().width);
    // The left and top walls belong to the cells of the margin, at -1.
    const Point first{(start.x + 2) / 3 - 1, (start.y + 1) / 2 - 1};
    const int lastColumn = (start.x + count + 1) / 3 - 1;
    const std::size_t begin = text.size();
    text.resize(begin + 3 * static_cast<std::size_t>(lastColumn - first.x + 1) + 1);
    constexpr int kCellsAtOnce = BitGrid::kWordBits;
    for (Point cell = first; cell.x <= lastColumn; cell.x += kCellsAtOnce) {
        writePieces(&text[begin + 3 * static_cast<std::size_t>(cell.x - first.x)], *this, cell,
                    std::min(kCellsAtOnce, lastColumn + 1 - cell.x), start.y % 2 == 0);
    }
    text.erase(begin, static_cast<std::size_t>((start.x + 2) % 3));
    text.resize(begin + static_cast<std::size_t>(count));
}

void MazePicture::appendLine(std::string& text, int row) const {
    appendPart(text, {0, row}, size().width);
    text += '\n';
}

}  // namespace snake
