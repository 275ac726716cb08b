#include "maze/scenes/maze_view.h"

#include <string>

namespace snake {
namespace {

// Tiles with two odd numbers are cells, and those between them are walls or gaps.
Shade shadeOfTile(const MazePicture& picture, Point tile) {
    const auto has = [](const BitGrid* cells, Point cell) {
        return cells != nullptr && cells->test(cell);
    };
    const Point cell{tile.x / 2, tile.y / 2};
    const bool isInColumn = tile.x % 2 == 1;
    const bool isInRow = tile.y % 2 == 1;
    if (isInColumn && isInRow) {
        if (has(picture.unvisited, cell)) {
            return Shade::grey;
        }
        return has(picture.way, cell) ? Shade::green : Shade::black;
    }
    const Direction side = isInRow ? Direction::left : Direction::up;
    if ((!isInColumn && !isInRow) || !picture.maze.isOpen(cell, side)) {
        return Shade::blue;
    }
    return has(picture.way, cell) && has(picture.way, cell + offsetOf(side)) ? Shade::green
                                                                             : Shade::black;
}

}  // namespace

// The last column is left out, because the bottom right cell cannot be written.
void MazeView::chooseLook(const Settings& settings, Size maze, int columns) {
    const bool fitsAsWell = 4 * maze.width + 2 < columns || 3 * maze.width + 1 >= columns;
    wallWidth_ = settings.solid && settings.colour && fitsAsWell ? 2 : 1;
}

void MazeView::draw(Frame& frame, Size room, const MazePicture& picture, Point focus) {
    viewport_.follow(inPicture(focus), sizeOf(picture.maze.size()), {room.width - 1, room.height});
    const Size view = viewport_.size();
    corner_ =
        isSolid() ? Point{(room.width - view.width) / 2, (room.height - view.height) / 2} : Point();
    std::string line;
    for (int y = 0; y < view.height; ++y) {
        const Point start = viewport_.origin() + Point{0, y};
        line.clear();
        if (!isSolid()) {
            picture.appendPart(line, start, view.width);
        }
        for (int x = 0; x < view.width; ++x) {
            const char character = isSolid() ? ' ' : line[static_cast<std::size_t>(x)];
            const Colour classic = character == '.' ? kGreen : kPlain;
            frame.put(
                corner_ + Point{x, y},
                {static_cast<char32_t>(character),
                 isSolid() ? markOf(shadeOfTile(picture, {(start.x + x) / 2, start.y})) : classic});
        }
    }
}

}  // namespace snake
