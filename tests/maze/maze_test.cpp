#include <algorithm>
#include <numeric>

#include "maze/maze_carver.h"
#include "maze/maze_picture.h"
#include "support/helpers.h"

namespace snake {
namespace {

struct Carve {
    Point cell;
    Direction side;
};

// Amazing's four steps, word for word.
std::vector<Carve> literalAmazing(Size size, Seed seed) {
    Random random(seed);
    CellArray<int> visited(size.area());
    const auto isVisited = [&](Point cell) -> int& {
        return visited[cell.y * size.width + cell.x];
    };
    Point current{random.below(size.width), 0};
    isVisited(current) = 1;
    std::vector<Carve> carves{{current, Direction::up}};
    while (std::ssize(carves) < size.area()) {
        std::vector<Direction> sides;
        for (const Direction side : kDirections) {
            const Point next = current + offsetOf(side);
            if (size.contains(next) && isVisited(next) == 0) {
                sides.push_back(side);
            }
        }
        if (sides.empty()) {
            do {
                const int next = (current.y * size.width + current.x + 1) % size.area();
                current = {next % size.width, next / size.width};
            } while (isVisited(current) == 0);
            continue;
        }
        const int choice = random.below(12) * static_cast<int>(sides.size()) / 12;
        carves.push_back({current, sides[static_cast<std::size_t>(choice)]});
        current = current + offsetOf(carves.back().side);
        isVisited(current) = 1;
    }
    carves.push_back({{random.below(size.width), size.height - 1}, Direction::down});
    return carves;
}

std::string textOf(const MazePicture& picture) {
    std::string text;
    for (int row = 0; row < picture.size().height; ++row) {
        picture.appendLine(text, row);
    }
    return text;
}

// Connected, with one wall fewer open than there are cells, and one gap at the top and bottom.
void expectPerfect(const Maze& maze) {
    const Size size = maze.size();
    BitGrid reached(size);
    int cells = 0;
    int openSides = 0;
    std::vector<Carve> gaps;
    for (std::vector<Point> pending{{0, 0}}; !pending.empty();) {
        const Point cell = pending.back();
        pending.pop_back();
        if (reached.test(cell)) {
            continue;
        }
        reached.set(cell);
        ++cells;
        for (const Direction side : kDirections) {
            if (maze.isOpen(cell, side) && size.contains(cell + offsetOf(side))) {
                ++openSides;
                pending.push_back(cell + offsetOf(side));
            } else if (maze.isOpen(cell, side)) {
                gaps.push_back({cell, side});
            }
        }
    }
    EXPECT_EQ(cells, size.area());
    EXPECT_EQ(openSides, 2 * (size.area() - 1));
    EXPECT_EQ(gaps.size(), 2U);
    EXPECT_TRUE(maze.isOpen(maze.entrance(), Direction::up));
    EXPECT_TRUE(maze.isOpen(maze.exit(), Direction::down));
}

TEST(MazeCarver, CarvesInExactlyTheOrderOfTheFourSteps) {
    std::vector<Size> sizes{{62, 9}, {63, 9}, {64, 9}, {65, 9}, {127, 30}, {200, 2}, {2, 200}};
    Random random(7);
    for (int count = 0; count < 150; ++count) {
        sizes.push_back({2 + random.below(20), 2 + random.below(20)});
    }
    for (Seed seed = 0; const Size size : sizes) {
        const std::vector<Carve> carves = literalAmazing(size, ++seed);
        MazeCarver carver(size, seed);
        ASSERT_EQ(carver.maze().entrance(), carves.front().cell);
        for (const auto& [cell, side] : std::span(carves).subspan(1)) {
            ASSERT_FALSE(carver.maze().isOpen(cell, side));
            carver.step();
            ASSERT_TRUE(carver.maze().isOpen(cell, side)) << toText(size);
        }
        EXPECT_TRUE(carver.isDone());
        expectPerfect(carver.maze());
    }
}

TEST(MazeCarver, TinyMazesHaveOneEntranceAndOneExit) {
    for (Seed seed = 0; seed < 1000; ++seed) {
        expectPerfect(carveMaze({2, 2}, seed));
        expectPerfect(carveMaze({3, 3}, seed));
    }
}

// These values are released: a change here changes every seed that players have shared.
TEST(MazeCarver, ASeedAlwaysGivesTheSameMaze) {
    EXPECT_EQ(textOf({carveMaze({6, 4}, 42)}),
              "*--*--*--*--*  *--*\n"
              "|              |  |\n"
              "*  *--*--*--*--*  *\n"
              "|     |        |  |\n"
              "*--*  *  *--*  *  *\n"
              "|  |        |     |\n"
              "*  *--*--*--*--*  *\n"
              "|                 |\n"
              "*  *--*--*--*--*--*\n");
}

TEST(MazePicture, ShowsEveryWallOfAWideMaze) {
    const Maze maze = carveMaze({200, 3}, 1);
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
    MazeCarver carver({5, 3}, 1);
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
