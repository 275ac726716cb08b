#include <algorithm>
#include <map>

#include "base/cell_array.h"
#include "maze/algorithms.h"
#include "maze/maze_stats.h"
#include "support/helpers.h"
#include "support/maze_text.h"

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

TEST(Amazing, CarvesInExactlyTheOrderOfTheFourSteps) {
    std::vector<Size> sizes{{62, 9}, {63, 9}, {64, 9}, {65, 9}, {127, 30}, {200, 2}, {2, 200}};
    Random random(7);
    for (int count = 0; count < 150; ++count) {
        sizes.push_back({2 + random.below(20), 2 + random.below(20)});
    }
    for (Seed seed = 0; const Size size : sizes) {
        const std::vector<Carve> carves = literalAmazing(size, ++seed);
        const std::unique_ptr<Carver> amazing = startCarving({size, seed});
        Carver& carver = *amazing;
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

// These values are released: a change here changes every seed that players have shared.
TEST(Amazing, ASeedAlwaysGivesTheSameMaze) {
    EXPECT_EQ(textOf({carveMaze({{6, 4}, 42})}),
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

TEST(Carvers, EveryMazeIsPerfect) {
    for (const Algorithm& algorithm : allAlgorithms()) {
        SCOPED_TRACE(algorithm.name);
        for (Seed seed = 0; seed < 200; ++seed) {
            expectPerfect(carveMaze({{2, 2}, seed, &algorithm}));
            expectPerfect(carveMaze({{3, 3}, seed, &algorithm}));
        }
        for (const Size size : {Size{62, 9}, {63, 9}, {64, 9}, {129, 20}, {100, 2}, {2, 100}}) {
            expectPerfect(carveMaze({size, 1, &algorithm}));
        }
    }
    // Large enough to put its walls into several buckets.
    const Maze large = carveMaze({{330, 330}, 1, findIn(allAlgorithms(), "kruskal")});
    expectPerfect(large);
    EXPECT_NEAR(100.0 * statsOf(large).deadEnds / large.size().area(), 30.5, 0.5);
}

TEST(Carvers, EveryStepHasACellAndALineThatFits) {
    for (const Algorithm& algorithm : allAlgorithms()) {
        const MazeRecipe recipe{{70, 5}, 1, &algorithm};
        const std::unique_ptr<Carver> carver = startCarving(recipe);
        while (!carver->isDone()) {
            carver->step();
            ASSERT_TRUE(recipe.size.contains(carver->current()));
            ASSERT_GT(carver->whatStepDid().size(), 20U);
            ASSERT_LT(carver->whatStepDid().size(), 80U);
        }
        EXPECT_EQ(textOf({carver->maze(), &carver->unvisited()}), textOf({carveMaze(recipe)}))
            << algorithm.name;
    }
}

// A caption on a printed page must find its maze again.
TEST(Carvers, EachKeepsItsMazeForASeed) {
    const std::map<std::string_view, std::string> mazes{
        {"backtracker",
         "*--*--*--*--*--*--*--*--*  *--*--*--*\n"
         "|           |              |     |  |\n"
         "*  *  *--*--*  *--*--*--*--*  *  *  *\n"
         "|  |     |     |     |        |  |  |\n"
         "*  *--*  *  *--*  *  *--*--*  *  *  *\n"
         "|     |           |           |     |\n"
         "*  *--*--*--*--*--*--*--*--*--*--*--*\n"},
        {"prim",
         "*--*--*--*--*--*--*--*--*  *--*--*--*\n"
         "|                    |        |     |\n"
         "*--*--*--*  *  *--*  *  *  *  *  *  *\n"
         "|  |  |     |  |  |     |  |     |  |\n"
         "*  *  *--*--*  *  *--*  *--*  *  *  *\n"
         "|                 |     |     |  |  |\n"
         "*--*--*--*--*--*--*--*--*  *--*--*--*\n"},
        {"kruskal",
         "*--*--*--*--*--*--*--*--*  *--*--*--*\n"
         "|        |        |                 |\n"
         "*  *--*  *  *  *--*  *  *--*  *  *--*\n"
         "|  |        |        |     |  |  |  |\n"
         "*--*  *--*  *  *  *  *--*--*--*  *  *\n"
         "|        |  |  |  |     |           |\n"
         "*--*--*  *--*--*--*--*--*--*--*--*--*\n"},
        {"wilson",
         "*--*--*--*--*--*--*--*--*  *--*--*--*\n"
         "|     |              |  |           |\n"
         "*  *--*  *--*  *--*  *  *  *--*  *  *\n"
         "|     |     |  |  |  |        |  |  |\n"
         "*  *  *  *--*--*  *  *  *--*--*--*  *\n"
         "|  |     |                       |  |\n"
         "*--*--*--*--*--*--*--*--*--*--*--*  *\n"},
    };
    for (const Algorithm& algorithm : allAlgorithms().subspan(1)) {
        EXPECT_EQ(textOf({carveMaze({{12, 3}, 42, &algorithm})}), mazes.at(algorithm.name));
    }
}

// Wilson's is exactly (1 - 2/pi) * 8/pi^2 on an endless grid.
TEST(Carvers, HaveTheKnownShareOfDeadEnds) {
    for (const auto& [name, percent] : std::map<std::string_view, double>{
             {"backtracker", 10.0}, {"prim", 35.6}, {"kruskal", 30.5}, {"wilson", 29.4}}) {
        int deadEnds = 0;
        for (Seed seed = 0; seed < 20; ++seed) {
            deadEnds +=
                statsOf(carveMaze({{100, 100}, seed, findIn(allAlgorithms(), name)})).deadEnds;
        }
        EXPECT_NEAR(deadEnds / 2000.0, percent, 0.5) << name;
    }
}

// Pearson's chi-squared against all 192 mazes of 3x3 being equally likely.
double unfairnessOf(std::string_view name) {
    constexpr int kEach = 100;
    std::map<unsigned, int> counts;
    for (Seed seed = 0; seed < Seed{192} * kEach; ++seed) {
        const Maze maze = carveMaze({{3, 3}, seed, findIn(allAlgorithms(), name)});
        unsigned walls = 0;
        for (int at = 0; at < 9; ++at) {
            for (const Direction side : {Direction::right, Direction::down}) {
                walls = 2 * walls + (maze.canStep({at % 3, at / 3}, side) ? 1U : 0U);
            }
        }
        ++counts[walls];
    }
    EXPECT_EQ(counts.size(), 192U);
    double sum = 0;
    for (const auto& [walls, count] : counts) {
        sum += static_cast<double>((count - kEach) * (count - kEach)) / kEach;
    }
    return sum;
}

// A fair carver passes 257 once in a thousand. Kruskal is only slightly unfair, and is caught.
TEST(Carvers, WilsonMakesEveryMazeEquallyOften) {
    EXPECT_LT(unfairnessOf("wilson"), 257);
    EXPECT_GT(unfairnessOf("kruskal"), 257);
}

std::vector<Point> cellsOf(Size size) {
    std::vector<Point> cells;
    cells.reserve(static_cast<std::size_t>(size.area()));
    for (int at = 0; at < size.area(); ++at) {
        cells.push_back({at % size.width, at / size.width});
    }
    return cells;
}

// The cells from one to another through open walls, or none if they are not joined.
std::vector<Point> wayBetween(const Maze& maze, Point from, Point to, Point before = {-1, -1}) {
    if (from == to) {
        return {to};
    }
    for (const Direction side : kDirections) {
        if (maze.canStep(from, side) && from + offsetOf(side) != before) {
            std::vector<Point> way = wayBetween(maze, from + offsetOf(side), to, from);
            if (!way.empty()) {
                way.push_back(from);
                return way;
            }
        }
    }
    return {};
}

template <typename Rule>
void expectWorkingSet(std::string_view name, Rule belongs) {
    const std::unique_ptr<Carver> carver = startCarving({{6, 5}, 3, findIn(allAlgorithms(), name)});
    for (; !carver->isDone(); carver->step()) {
        for (const Point cell : cellsOf({6, 5})) {
            ASSERT_EQ(carver->isInWorkingSet(cell), belongs(*carver, cell)) << name;
        }
    }
}

// Whether a cell has a neighbour that is visited if it is not, or the other way round.
bool isOnEdge(const Carver& carver, Point cell) {
    return std::ranges::any_of(kDirections, [&](Direction side) {
        const Point next = cell + offsetOf(side);
        return carver.maze().size().contains(next) &&
               carver.unvisited().test(next) != carver.unvisited().test(cell);
    });
}

TEST(Carvers, WorkingSetsAreWhatTheManualSays) {
    expectWorkingSet("amazing", [](const Carver& carver, Point cell) {
        return !carver.unvisited().test(cell) && isOnEdge(carver, cell);
    });
    expectWorkingSet("prim", [](const Carver& carver, Point cell) {
        return carver.unvisited().test(cell) && isOnEdge(carver, cell);
    });
    expectWorkingSet("backtracker", [](const Carver& carver, Point cell) {
        const auto way = wayBetween(carver.maze(), carver.maze().entrance(), carver.current());
        return cell != carver.current() && std::ranges::count(way, cell) == 1;
    });
    expectWorkingSet("kruskal", [](const Carver& carver, Point cell) {
        return !wayBetween(carver.maze(), cell, carver.current()).empty();
    });
}

TEST(Carvers, WilsonCarvesExactlyTheWalkThatItShowed) {
    const Size size{9, 7};
    const std::unique_ptr<Carver> carver =
        startCarving({size, 3, findIn(allAlgorithms(), "wilson")});
    const auto count = [&](auto test) { return std::ranges::count_if(cellsOf(size), test); };
    const auto isUnvisited = [&](Point cell) { return carver->unvisited().test(cell); };
    int walks = 0;
    for (; !carver->isDone(); carver->step()) {
        if (carver->whatStepDid() == "The walk met the maze.") {
            std::vector<Point> walk = cellsOf(size);
            std::erase_if(walk, [&](Point cell) { return !carver->isInWorkingSet(cell); });
            const auto before = count(isUnvisited);
            carver->run(static_cast<int>(walk.size()));
            ASSERT_TRUE(std::ranges::none_of(walk, isUnvisited));
            ASSERT_EQ(count(isUnvisited), before - std::ssize(walk));
            ++walks;
        }
    }
    EXPECT_GT(walks, 10);
}

// The maze of Amazing.ASeedAlwaysGivesTheSameMaze.
TEST(MazeStats, CountWhatThePictureShows) {
    const Maze maze = carveMaze({{6, 4}, 42});
    EXPECT_EQ(statsOf(maze).deadEnds, 3);
    EXPECT_EQ(statsOf(maze).junctions, 3);
    EXPECT_EQ(solve(maze).steps, 19);
    EXPECT_EQ(countDeepWrongTurns(maze, solve(maze)), 1);
}

}  // namespace
}  // namespace snake
