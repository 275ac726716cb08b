// Duels in the real program, in the smallest usual window.

#include "terminal.h"

namespace snake::e2e {
namespace {

constexpr Window kSmallWindow{80, 24};

TEST(Duel, TwoPeopleSteerAtOnceAndTheirMatchPlaysBack) {
    const TempFolder folder;
    const std::string file = folder / "match";
    const auto game =
        start(snakeWith({"/duel", "/seed:1", "/mono", "/record:" + file}), kSmallWindow);
    ASSERT_TRUE(game->waitFor("Starts in"));
    game->type(std::string(40, 's'));
    game->press(Key::down);
    game->type(std::string(40, 's'));
    ASSERT_TRUE(game->waitFor("Won 1"));
    game->type("q");
    EXPECT_EQ(game->exitCode(), 0);
    EXPECT_TRUE(game->restored());
    EXPECT_NE(folder.read("match").find(" sss sss\n"), std::string::npos) << folder.read("match");

    const auto replay = start(snakeWith({"/replay:" + file, "/wide"}), kSmallWindow);
    ASSERT_TRUE(replay->waitFor("Replay"));
    replay->press(Key::end);
    EXPECT_TRUE(replay->waitFor("Won 1"));
}

TEST(Duel, TheMenuLeadsToAnOpponentWhichTakesARound) {
    const auto game = start(snakeWith({"/menu", "/speed:100"}), kSmallWindow);
    ASSERT_TRUE(game->choose("More games"));
    ASSERT_TRUE(game->choose("Duel"));
    ASSERT_TRUE(game->choose(" 9 Shadow"));
    ASSERT_TRUE(game->waitFor("wins the round"));
    game->type("q");
    EXPECT_TRUE(game->waitFor("Rounds won: 0 to 1 (you against level 9)"));
}

TEST(Duel, AWatchedMatchOnALevelEndsAndThenCostsNothing) {
    const auto game = start(
        snakeWith({"/duel:easy,normal", "/level:pillars", "/wide", "/wrap", "/seed:1", "/speed:1"}),
        kSmallWindow);
    ASSERT_TRUE(game->waitFor("Starts in"));
    game->type("\r");
    ASSERT_TRUE(game->waitFor("Pebble wins the match"));
    EXPECT_TRUE(game->fallsAsleep("m", "Enter choose"));
}

TEST(Duel, ABotPlaysAPersonAndABench) {
    const std::string bot = "/bot:'" SNAKE_TEST_BOT "' tour";
    const auto game = start(snakeWith({"/duel", bot, "/speed:30"}), kSmallWindow);
    ASSERT_TRUE(game->waitFor("oo2 bot"));
    game->type("w");
    ASSERT_TRUE(game->waitFor("Won 1"));
    game->type("q");
    EXPECT_EQ(game->exitCode(), 0);

    const Outcome bench = runWithoutConsole(
        snakeWith({"/duel:hard", bot, "/bench", "/games:2", "/size:6x6", "/json"}));
    EXPECT_NE(bench.out.find("\"won\": 0,\n  \"lost\": 2,\n  \"drawn\": 0,"), std::string::npos)
        << bench.out;
    EXPECT_EQ(bench.err, "");
}

}  // namespace
}  // namespace snake::e2e
