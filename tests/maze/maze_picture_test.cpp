#include "maze/algorithms.h"
#include "support/helpers.h"
#include "support/maze_text.h"

namespace snake {
namespace {

TEST(MazePicture, ShowsEveryWallOfAWideMaze) {
    const Maze maze = carveMaze({{200, 3}, 1});
    const std::string text = textOf({maze});
    for (int at = 0; at < maze.size().area(); ++at) {
        const Point cell{at % 200, at / 200};
        const auto place = static_cast<std::size_t>(602 * (2 * cell.y + 1)) +
                           static_cast<std::size_t>(3 * cell.x + 1);
        ASSERT_EQ(text.at(place + 2), maze.isOpen(cell, Direction::right) ? ' ' : '|');
        ASSERT_EQ(text.at(place + 602), maze.isOpen(cell, Direction::down) ? ' ' : '-');
    }
}

TEST(MazePicture, AnyPartMatchesTheWhole) {
    const std::unique_ptr<Carver> amazing = startCarving({{5, 3}, 1});
    Carver& carver = *amazing;
    carver.run(6);
    const MazePicture picture{carver.maze(), &carver.unvisited()};
    for (int row = 0; row < picture.size().height; ++row) {
        std::string line;
        picture.appendLine(line, row);
        for (std::size_t start = 0; start < 16; ++start) {
            for (std::size_t count = 1; start + count <= 16; ++count) {
                std::string part;
                picture.appendPart(part, {static_cast<int>(start), row}, static_cast<int>(count));
                ASSERT_EQ(part, line.substr(start, count));
            }
        }
    }
}

}  // namespace
}  // namespace snake
