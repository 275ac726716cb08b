#include "support/fake_host.h"
#include "support/helpers.h"

namespace snake {
namespace {

std::string printed(const std::string& switches) {
    FakeHost host;
    host.run("/maze /print " + switches);
    return host.output;
}

TEST(CarvingScene, HoldsEachPictureFor100Milliseconds) {
    FakeHost host;
    host.wait(99ms).look().type("r").wait(201ms).look().wait(599ms).look().wait(1ms).look();
    EXPECT_EQ(host.run("/maze /size:4x2 /seed:1"), 0);
    EXPECT_EQ(host.screen(0),
              "*--*--*  *--*\n"
              "|><|><|  |><|\n"
              "*--*--*--*--*\n"
              "|><|><|><|><|\n"
              "*--*--*--*--*\n");
    EXPECT_EQ(host.screen(1),
              "*--*--*  *--*\n"
              "|><|><|  |  |\n"
              "*--*--*  *  *\n"
              "|><|><|     |\n"
              "*--*--*--*--*\n");
    EXPECT_EQ(host.screen(2), printed("/size:4x2 /seed:1"));
    EXPECT_EQ(host.seen.size(), 3U);
    EXPECT_EQ(host.output, host.screen(2));
    EXPECT_EQ(host.clears, 1);
}

TEST(CarvingScene, SpacePausesAndEnterSkipsToTheEnd) {
    FakeHost host;
    host.look().type(" ").wait(1h).look().type("\r").run("/maze /size:4x2 /seed:1");
    EXPECT_EQ(host.screen(1), host.screen(0) + "\nPaused. Enter skips to the end.\n");
    EXPECT_EQ(host.output, printed("/size:4x2 /seed:1"));
}

TEST(CarvingScene, QuittingPrintsNothing) {
    for (const char* key : {"q", "\x1B"}) {
        FakeHost host;
        EXPECT_EQ(host.type(key).wait(1h).run("/maze /size:4x2"), 0);
        EXPECT_EQ(host.output, "");
    }
}

TEST(CarvingScene, AHighSpeedSkipsFramesButNoSteps) {
    FakeHost host;
    host.wait(990ms).look().wait(30ms).look().run("/maze /size:20x500 /seed:1 /speed:10000");
    EXPECT_EQ(host.seen.size(), 1U);
    EXPECT_LT(host.wakes, 70);
    EXPECT_EQ(host.output, printed("/size:20x500 /seed:1"));
}

TEST(CarvingScene, ALargeMazeScrollsToFollowTheCarving) {
    FakeHost host({20, 10});
    for (int look = 0; look < 50; ++look) {
        host.look().wait(1s);
    }
    host.run("/maze /size:300x300 /seed:1");
    for (std::size_t look = 0; look < 50; ++look) {
        EXPECT_TRUE(host.shows(look, "  ")) << "no carved cell in\n" << host.screen(look);
    }
}

constexpr std::string_view kBanner =
    "                            AMAZING PROGRAM\n"
    "               CREATIVE COMPUTING  MORRISTOWN, NEW JERSEY\n\n\n\n";
constexpr std::string_view kQuestion = "What are your width and length? ";

TEST(MazeQuestion, AsksUntilTheAnswerMakesSense) {
    FakeHost host;
    host.input = {"0,5", "5,0", "-3,4", "1,1", "ten", "", "10001,5", "10，10"};
    host.type("\r").run("/maze /seed:1");
    std::string expected(kBanner);
    for (int refusal = 0; refusal < 6; ++refusal) {
        expected.append(kQuestion).append("Meaningless dimensions. Try again.\n");
    }
    expected.append(kQuestion).append(
        "Too large: a maze has 2 to 10,000 cells a side. Try again.\n");
    EXPECT_EQ(host.output, expected.append(kQuestion) + printed("/size:10x10 /seed:1"));
}

TEST(MazeQuestion, TheEndOfInputEndsTheProgram) {
    FakeHost host;
    EXPECT_EQ(host.run("/maze"), 0);
    EXPECT_EQ(host.output, std::string(kBanner).append(kQuestion) + "\n");
}

TEST(MazeQuestion, StaysOutOfAPrintedMaze) {
    FakeHost host;
    host.hasConsole = false;
    host.input = {"3 2"};
    EXPECT_EQ(host.run("/maze /seed:1"), 0);
    EXPECT_EQ(host.errors, std::string(kBanner).append(kQuestion) + "\n");
    EXPECT_EQ(host.output, printed("/size:3x2 /seed:1"));
}

}  // namespace
}  // namespace snake
