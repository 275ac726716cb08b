// The real program carving a maze, in every kind of terminal.

#include <algorithm>

#include "terminal.h"

namespace snake::e2e {
namespace {

constexpr std::string_view kQuestion = "What are your width and length?";

std::string printedMaze(const std::string& size) {
    const Outcome printed =
        runWithoutConsole(snakeWith({"/maze", "/print", "/seed:7", "/size:" + size}));
    EXPECT_EQ(printed.exitCode, 0);
    EXPECT_TRUE(printed.out.starts_with("*")) << printed.out;
    return printed.out;
}

void expectMazeLeftBehind(Terminal& maze, const std::string& size) {
    EXPECT_EQ(maze.exitCode(), 0);
    EXPECT_TRUE(maze.restored());
    const std::string left = maze.scrollback().text();
    EXPECT_TRUE(left.ends_with(printedMaze(size))) << left;
}

TEST(Amazing, AsksCarvesAndLeavesTheMaze) {
    const auto maze = start(snakeWith({"/maze", "/seed:7", "/speed:1"}));
    ASSERT_TRUE(maze->waitFor(kQuestion));
    EXPECT_EQ(maze->screen().text(),
              "                            AMAZING PROGRAM\n"
              "               CREATIVE COMPUTING  MORRISTOWN, NEW JERSEY\n"
              "\n\n\n"
              "What are your width and length?\n");
    maze->type("0,5\r");
    ASSERT_TRUE(maze->waitFor("Meaningless dimensions. Try again.\n" + std::string(kQuestion)));
    maze->type(
        "20\xEF\xBC\x8C"
        "12\r");  // a Chinese keyboard's comma
    ASSERT_TRUE(maze->waitFor("|><|><|"));
    EXPECT_EQ(maze->screen().at({0, 0}).character, '*');
    maze->type("\r");
    expectMazeLeftBehind(*maze, "20x12");
}

TEST(Amazing, ASingleStepMarksTheCurrentCellAndSaysWhatItDid) {
    const auto maze =
        start(snakeWith({"/maze", "/seed:7", "/size:9x9", "/speed:1", "/algorithm:prim"}));
    ASSERT_TRUE(maze->waitFor("frontier"));
    maze->type("n");
    // A mark is black on a colour, and nothing else is black.
    EXPECT_TRUE(maze->waitUntil([](const Screen& now) {
        return now.shows("Paused") && now.shows("Joined a random frontier cell") &&
               std::ranges::count(now.rows.at(1), Hue::black, &Glyph::hue) >= 2 &&
               now.at({0, 1}).hue != Hue::black;
    }));
    maze->type("q");
    EXPECT_EQ(maze->exitCode(), 0);
    EXPECT_TRUE(maze->restored());
}

TEST(Amazing, LeavesAllOfAMazeTallerThanTheWindow) {
    const auto maze = start(snakeWith({"/maze", "/seed:7", "/size:8x30", "/speed:1000"}), {80, 24});
    expectMazeLeftBehind(*maze, "8x30");
}

TEST(Amazing, QEndsThePrintingOfAHugeMaze) {
    const auto maze = start(snakeWith({"/maze", "/seed:7", "/size:2000x10000", "/speed:1"}));
    ASSERT_TRUE(maze->waitFor("><"));
    maze->type("\r");
    ASSERT_TRUE(
        maze->waitUntil([](const Screen& now) { return now.shows("|  ") && !now.shows("><"); }));
    maze->type("q");
    EXPECT_EQ(maze->exitCode(), 0);
    EXPECT_TRUE(maze->restored());
    // The warning would follow the last line.
    EXPECT_FALSE(maze->screen().shows("wider than the window"));
}

TEST(Amazing, CtrlCAtTheQuestionEndsTheProgram) {
    const auto maze = start(snakeWith({"/maze"}));
    ASSERT_TRUE(maze->waitFor(kQuestion));
    maze->interrupt();
    EXPECT_NE(maze->exitCode(), kStillRunning);
    EXPECT_TRUE(maze->restored());
}

TEST(Amazing, RedirectedItAsksOnStandardErrorAndPrintsOnlyTheMaze) {
    const Outcome piped = runWithoutConsole(snakeWith({"/maze", "/seed:7"}), "5,0\n4 3\r\n");
    EXPECT_EQ(piped.exitCode, 0);
    EXPECT_EQ(piped.out, printedMaze("4x3"));
    EXPECT_EQ(piped.out.size(), (4U * 3 + 2) * (3 * 2 + 1)) << "lines end with LF alone";
    EXPECT_NE(piped.err.find("Meaningless dimensions"), std::string::npos) << piped.err;
}

TEST(Amazing, EndOfInputEndsTheProgram) {
    const Outcome piped = runWithoutConsole(snakeWith({"/maze"}));
    EXPECT_EQ(piped.exitCode, 0);
    EXPECT_EQ(piped.out, "");
    EXPECT_NE(piped.err.find(kQuestion), std::string::npos) << piped.err;
}

}  // namespace
}  // namespace snake::e2e
