// A kind of game from outside src gets all that the engine has, with no change to it.
#include "template/feast.h"

#include <gtest/gtest.h>

#include <string>

#include "game/stored/recording_text.h"
#include "support/fake_host.h"
#include "support/helpers.h"

namespace snake {
namespace {

class Feast : public testing::Test {
protected:
    Feast() { host.features.push_back(feastFeature()); }

    // Types the moves of a fixed tour of the board, until the game has so many points.
    void playUntil(int points) {
        while (twin_.score() < points) {
            const Direction move = tourMove(twin_.round());
            host.type(kMoveLetters.substr(indexOf(move), 1)).wait(100ms);
            twin_.step(move);
        }
    }

    const std::string command = "/feast /size:6x6 /seed:1";
    FakeHost host;

private:
    // The same game as that of the command, by which the test knows the score.
    Game twin_ = GameSetup{std::make_shared<FeastRules>(), Size{6, 6}}.newGame(1);
};

TEST_F(Feast, IsDrawnInBothLooksAndPauses) {
    host.type("p").look().wait(5s).look().type("\t").look().run(command);
    EXPECT_EQ(std::ranges::count(host.map(0), '@'), 3);
    EXPECT_TRUE(host.shows(0, "Paused"));
    EXPECT_EQ(host.screen(1), host.screen(0));
    EXPECT_EQ(host.seen.at(2).at({0, 0}).colour.paper, Shade::black) << "the solid look";
}

TEST_F(Feast, IsWonAndScored) {
    playUntil(50);
    host.look().type("q").run(command);
    EXPECT_TRUE(host.shows(0, "You win! New best!"));
    EXPECT_EQ(host.run("/scores"), 0);
    EXPECT_TRUE(holds(host.output, "Score: 50\n6x6, speed 10, feast\n"));
    EXPECT_TRUE(holds(host.output, "      1       50"));
}

TEST_F(Feast, IsKeptAndContinued) {
    playUntil(20);
    host.type("q").run(command);
    host.look().choose("Continue").look().type("\r").look();
    playUntil(50);
    host.look().run("/menu");
    EXPECT_TRUE(host.shows(0, "Feast"));
    EXPECT_TRUE(host.shows(1, "6x6, score 20"));
    EXPECT_TRUE(host.shows(2, "Steer to go on"));
    EXPECT_TRUE(host.shows(3, "You win"));
}

TEST_F(Feast, IsRecordedAndReplayed) {
    const std::string file = host.home / "feast.txt";
    playUntil(50);
    host.type("q").run(command + " /record:" + file);
    EXPECT_TRUE(holds(readFile(file, 1000), "snake-recording 5\ngame feast\nsize 6x6\nseed 1\n"));
    host.look().wait(60s).look().run("/replay:" + file);
    EXPECT_TRUE(host.shows(0, "Score: 0"));
    EXPECT_TRUE(host.shows(1, "You win"));
    EXPECT_EQ(host.output, "Score: 50\nScore: 50\n");

    host.features.pop_back();
    EXPECT_EQ(host.run("/replay:" + file), 1);
    EXPECT_TRUE(holds(host.errors, "is of the game \"feast\", and needs a newer version"));
}

TEST_F(Feast, StartsFromTheMenuAndOnALevelAndIsInTheHelp) {
    host.choose("More games").choose("Feast").look().run("/menu /look:classic");
    EXPECT_EQ(std::ranges::count(host.map(0), '@'), 3);
    host.look().run("/feast /level:cross");
    EXPECT_TRUE(host.shows(1, "Steer to start"));
    EXPECT_EQ(host.run("/?"), 0);
    EXPECT_TRUE(holds(host.output, "/feast           eat five foods"));
}

}  // namespace
}  // namespace snake
