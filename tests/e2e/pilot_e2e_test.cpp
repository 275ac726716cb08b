// The autopilot and recordings in the real program.

#include "terminal.h"

namespace snake::e2e {
namespace {

TEST(Pilot, FillsTheBoardAndItsRecordingPlaysBack) {
    const TempFolder folder;
    const std::string file = folder / "蛇 game.txt";
    const auto game =
        start(snakeWith({"/auto", "/size:12x12", "/speed:100000", "/record:" + file}));
    ASSERT_TRUE(game->waitFor("Board filled"));
    game->interrupt();
    EXPECT_EQ(game->exitCode(), 0);
    EXPECT_TRUE(game->restored());
    EXPECT_TRUE(
        runWithoutConsole(snakeWith({"/print", "/replay:" + file})).out.ends_with("Score: 144\n"));
}

TEST(Pilot, QuitsWhileItCannotKeepUpOnTheLargestBoard) {
    const auto game = start(snakeWith({"/auto", "/size:1000x1000", "/speed:100000"}));
    ASSERT_TRUE(game->waitFor("Pilot: planner"));
    game->type("q");
    EXPECT_EQ(game->exitCode(), 0);
    EXPECT_TRUE(game->restored());
}

}  // namespace
}  // namespace snake::e2e
