// The real program with its streams redirected and no console.

#include "command.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace snake::e2e {
namespace {

void expectRefusal(const Outcome& outcome, int exitCode, const std::string& words) {
    EXPECT_EQ(outcome.exitCode, exitCode);
    EXPECT_EQ(outcome.out, "");
    EXPECT_TRUE(outcome.err.starts_with("snake: ")) << outcome.err;
    EXPECT_NE(outcome.err.find(words), std::string::npos) << outcome.err;
}

TEST(NoConsole, TheGameSaysThatItNeedsOne) {
    expectRefusal(runWithoutConsole(snakeWith()), 1, "console");
}

TEST(NoConsole, AWrongSwitchIsNamedWithTheNearestRightOne) {
    const Outcome outcome = runWithoutConsole(snakeWith({"/mze"}));
    expectRefusal(outcome, 2, "/mze");
    EXPECT_NE(outcome.err.find("/maze"), std::string::npos) << outcome.err;
}

TEST(NoConsole, AClosedPipeIsAFailure) {
    for (const Command& command :
         {snakeWith({"/?"}), snakeWith({"/maze", "/seed:1", "/size:300x300"}),
          snakeWith({"/bench", "/games:1", "/size:4x4"})}) {
        expectRefusal(runWithoutConsole(command, "", Output::closedPipe), 1,
                      "cannot write to standard output: ");
    }
}

TEST(NoConsole, HelpListsTheSwitches) {
    const Outcome help = runWithoutConsole(snakeWith({"/?"}));
    EXPECT_EQ(help.exitCode, 0);
    EXPECT_NE(help.out.find("/maze"), std::string::npos) << help.out;
    EXPECT_EQ(help.err, "");
}

TEST(NoConsole, VersionIsOneLine) {
    const Outcome version = runWithoutConsole(snakeWith({"/version"}));
    EXPECT_EQ(version.exitCode, 0);
    EXPECT_EQ(version.out, "snake " SNAKE_EXPECTED_VERSION "\n");
}

TEST(NoConsole, ASwitchMayHoldMoreThanAscii) {
    const Outcome maze = runWithoutConsole(snakeWith({"/maze", "/print",
                                                      "/size:2\xC3\x97"  // a multiplication sign
                                                      "3"}));
    EXPECT_EQ(maze.exitCode, 0) << maze.err;
    EXPECT_EQ(std::ranges::count(maze.out, '\n'), 7);
}

}  // namespace
}  // namespace snake::e2e
