#include "support/fake_host.h"
#include "support/helpers.h"
#include "support/saved_forms.h"

namespace snake {
namespace {

TEST(Wrap, LeavesByOneEdgeAndComesBackByTheOther) {
    FakeHost host;
    host.wait(200ms).look().type("w").wait(300ms).look().run("/wrap /size:4x4 /seed:3");
    EXPECT_EQ(replaced(host.map(0), "@", " "),
              "#....#\n"
              ":    :\n"
              ":    :\n"
              ":*  *:\n"
              ":    :\n"
              "#....#\n");
    EXPECT_EQ(host.head(1), (Point{1, 4}));
}

TEST(LevelPlay, WaitsForTheFirstKey) {
    FakeHost host;
    const std::string file = host.home.write("关卡.txt", sample("level-1.txt"));
    host.type("a").wait(1h).look().type("d").wait(100ms).look().run("/level:" + file);
    EXPECT_TRUE(host.shows(0, "Steer to start"));
    EXPECT_EQ(replaced(host.map(0), "@", " "), replaced(sample("level-1.txt"), " *", "**"));
    EXPECT_EQ(host.head(1), (Point{4, 3}));
}

TEST(LevelPlay, TheMazeIsThatOfTheSeedWithCorridorsTwoWide) {
    FakeHost host({26, 7});
    host.look().run("/level:maze /seed:1");
    host.run("/maze /print /size:2x2 /seed:1");
    EXPECT_EQ(host.output,
              "Score: 2\n"
              "*--*  *\n"
              "|  |  |\n"
              "*  *  *\n"
              "|     |\n"
              "*  *--*\n");
    EXPECT_EQ(host.map(0),
              "#######\n"
              "#**#  #\n"
              "#  #  #\n"
              "#  #  #\n"
              "#@    #\n"
              "#     #\n"
              "#######\n");
}

TEST(LevelPlay, AMisspeltNameGetsTheNearestOne) {
    FakeHost host;
    EXPECT_EQ(host.run("/level:roms"), 1);
    EXPECT_TRUE(holds(host.errors, "/level:rooms?"));
}

TEST(LevelPlay, ANameThatIsNearNoLevelGetsTheFileBesideItOrNoHint) {
    FakeHost host;
    const std::filesystem::path before = std::filesystem::current_path();
    std::filesystem::current_path(host.home.path());
    host.run("/level:good");
    host.home.write("good.txt", sample("level-1.txt"));
    host.run("/level:good");
    std::filesystem::current_path(before);
    EXPECT_EQ(host.errors,
              "snake: there is no level or file \"good\".\n"
              "snake: there is no level or file \"good\". Did you mean /level:good.txt?\n");
}

TEST(LevelPlay, ARecordingNeverOverwritesTheLevel) {
    FakeHost host;
    const std::string file = host.home.write("level.txt", sample("level-1.txt"));
    EXPECT_EQ(host.run("/level:" + file + " /record:" + file), 2);
    EXPECT_EQ(host.home.read("level.txt"), sample("level-1.txt"));
}

TEST(LevelPlay, BfsFindsItsWayRoundAMaze) {
    FakeHost host;
    host.run("/bench /auto:bfs /level:maze /size:17x17 /games:4");
    EXPECT_GT(std::stod(host.output.substr(host.output.find("Mean length: ") + 13)), 100);
}

TEST(LevelPlay, PilotsBenchAndRecordingsWorkWithEveryWayToPlay) {
    for (const std::string way :
         {"/wrap /size:7x7", "/level:maze /size:8x8", "/level:maze /size:8x8 /wrap"}) {
        FakeHost host;
        host.wait(1h).look().run("/auto /seed:1 /speed:1000 " + way);
        EXPECT_EQ(host.run("/bench /games:2 /record:" + host.home / "game " + way), 0);
        host.output.clear();
        EXPECT_EQ(host.run("/print /replay:" + host.home / "game"), 0);
        EXPECT_TRUE(holds(host.output, host.map(0))) << way;
    }
}

}  // namespace
}  // namespace snake
