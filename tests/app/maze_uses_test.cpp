// /solve, /walk and /out.

#include "maze/maze_carver.h"
#include "maze/maze_solver.h"
#include "storage/files.h"
#include "support/fake_host.h"
#include "support/helpers.h"

namespace snake {
namespace {

// The keys that walk the solution.
std::string keysThrough(const Maze& maze) {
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

TEST(Solve, MarksOneUnbrokenWayAndNothingElse) {
    for (Seed seed = 0; seed < 200; ++seed) {
        const Size size{2 + static_cast<int>(seed % 17), 2 + static_cast<int>(seed % 11)};
        const Maze maze = carveMaze(size, seed);
        const MazeSolution solution = solve(maze);
        int marked = 0;
        for (int at = 0; at < size.area(); ++at) {
            marked += solution.cells.test({at % size.width, at / size.width}) ? 1 : 0;
        }
        ASSERT_EQ(std::ssize(keysThrough(maze)), solution.steps);
        ASSERT_EQ(marked, solution.steps + 1);
    }
}

TEST(Solve, ShowsAfterTheCarvingAndInPrint) {
    FakeHost host;
    host.wait(2499ms).look().wait(1ms).look().wait(1s).run("/maze /size:6x4 /seed:42 /solve");
    EXPECT_FALSE(host.shows(0, ".."));
    EXPECT_EQ(host.screen(1),
              "*--*--*--*--*  *--*\n"
              "|.. .. .. .. ..|  |\n"
              "*  *--*--*--*--*  *\n"
              "|.. ..|.. .. ..|  |\n"
              "*--*  *  *--*  *  *\n"
              "|  |.. ..   |.. ..|\n"
              "*  *--*--*--*--*  *\n"
              "|.. .. .. .. .. ..|\n"
              "*  *--*--*--*--*--*\n");
    EXPECT_EQ(host.output, host.screen(1));
}

TEST(Walk, LeavesATrailAndComparesTheStepsWithTheFewest) {
    FakeHost host;
    const std::string keys = keysThrough(carveMaze({6, 4}, 42));
    host.type("wdaaad").look().type("dd").type(keys).type("ww").look().type("q");
    EXPECT_EQ(host.run("/maze /walk /size:6x4 /seed:42"), 0);
    EXPECT_TRUE(host.shows(0, "|   .. @@ .. ..|  |"));
    EXPECT_TRUE(host.shows(1, "You are out!"));
    EXPECT_EQ(host.output, "Steps: " + std::to_string(keys.size() + 6) +
                               "  Fewest possible: " + std::to_string(keys.size()) + "\n");
}

TEST(Walk, TheViewFollowsOnABigMaze) {
    FakeHost host({30, 8});
    for (const char key : keysThrough(carveMaze({40, 40}, 1))) {
        host.type(std::string(1, key)).look();
    }
    host.run("/maze /walk /size:40x40 /seed:1");
    ASSERT_GE(host.seen.size(), 39U);
    for (std::size_t look = 0; look < host.seen.size(); ++look) {
        ASSERT_TRUE(host.shows(look, "@@")) << host.screen(look);
    }
}

TEST(Out, SavesTheTextThatWouldBePrinted) {
    FakeHost host;
    EXPECT_EQ(host.run("/maze /size:9x9 /solve /print /out:" + host.home / "迷宫.txt"), 0);
    EXPECT_TRUE(holds(host.output, ".."));
    EXPECT_EQ(host.home.read("迷宫.txt"), host.output);
}

TEST(Out, SavesAnSvgOfTheWallsAndTheWay) {
    FakeHost host;
    host.run("/maze /size:2x2 /seed:1 /solve /out:" + host.home / "maze.SVG");
    EXPECT_EQ(host.home.read("maze.SVG"), R"(<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="185mm" height="250mm" viewBox="-2 -2 8 8">
<title>Amazing maze, 2x2</title>
<rect x="-2" y="-2" width="8" height="8" fill="white"/>
<g fill="none" stroke="black" stroke-width="0.2" stroke-linecap="round">
<path d="M0 0h2"/>
<path stroke="#d22" stroke-width="0.5" d="M1 3h2"/>
<path d="M2 4h2"/>
<path d="M0 0v4"/>
<path stroke="#d22" stroke-width="0.5" d="M1 3v2"/>
<path d="M2 0v2"/>
<path stroke="#d22" stroke-width="0.5" d="M3 -1v4"/>
<path d="M4 0v4"/>
</g>
</svg>
)");
}

TEST(Out, AWriteThatIsNotFinishedLeavesTheOldFileWhole) {
    const TempFolder folder;
    FileReplacement(folder.write("maze.txt", "old")).write("new");
    EXPECT_EQ(folder.read("maze.txt"), "old");
    EXPECT_EQ(folder.fileCount(), 1);
}

TEST(Out, AMazeThatWasNeverMadeIsAFailure) {
    FakeHost host;
    EXPECT_EQ(host.run("/maze /out:" + host.home / "maze"), 1);
    EXPECT_EQ(host.type("q").run("/maze /size:9x9 /speed:1 /out:" + host.home / "maze"), 1);
    EXPECT_TRUE(holds(host.errors, "was not written"));
    EXPECT_EQ(host.home.fileCount(), 0);
}

TEST(Out, ALargeMazeShowsProgressOnAConsole) {
    FakeHost host;
    host.run("/maze /size:1500x1500 /out:" + host.home / "large.txt");
    EXPECT_TRUE(holds(host.errors, "\rCarving [") && holds(host.errors, "\rWriting ["));
}

}  // namespace
}  // namespace snake
