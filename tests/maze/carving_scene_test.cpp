#include "support/fake_host.h"
#include "support/helpers.h"
#include "support/maze_text.h"

namespace snake {
namespace {

std::string printed(const std::string& switches) {
    FakeHost host;
    host.run("/maze /print " + switches);
    return host.output;
}

TEST(CarvingScene, HoldsEachPictureFor100Milliseconds) {
    FakeHost host;
    host.wait(99ms).look().type("r").wait(201ms).look().wait(599ms).look().expectEnd(1ms);
    EXPECT_EQ(host.run("/maze /size:4x2 /seed:1"), 0);
    EXPECT_EQ(mazeOn(host.screen(0)),
              "*--*--*  *--*\n"
              "|><|><|  |><|\n"
              "*--*--*--*--*\n"
              "|><|><|><|><|\n"
              "*--*--*--*--*\n");
    EXPECT_EQ(mazeOn(host.screen(1)),
              "*--*--*  *--*\n"
              "|><|><|  |  |\n"
              "*--*--*  *  *\n"
              "|><|><|     |\n"
              "*--*--*--*--*\n");
    EXPECT_EQ(mazeOn(host.screen(2)), printed("/size:4x2 /seed:1"));
    EXPECT_EQ(host.output, mazeOn(host.screen(2)));
    EXPECT_EQ(host.clears, 1);
}

TEST(CarvingScene, SpacePausesAndEnterSkipsToTheEnd) {
    FakeHost host;
    host.look().type(" ").wait(1h).look().type("\r").run("/maze /size:4x2 /seed:1");
    EXPECT_EQ(mazeOn(host.screen(1)), mazeOn(host.screen(0)));
    EXPECT_TRUE(host.shows(1, "Paused"));
    EXPECT_EQ(host.output, printed("/size:4x2 /seed:1"));
}

TEST(CarvingScene, QuittingPrintsNothing) {
    for (const char* key : {"q", "\x1B"}) {
        FakeHost host;
        EXPECT_EQ(host.type(key).expectEnd().run("/maze /size:4x2"), 0);
        EXPECT_EQ(host.output, "");
    }
}

TEST(CarvingScene, AHighSpeedSkipsFramesButNoSteps) {
    FakeHost host;
    host.wait(990ms).look().expectEnd(30ms).run("/maze /size:20x500 /seed:1 /speed:10000");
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

// The screen, with R where it is marked red and B where blue.
std::string marksOn(Frame frame) {
    for (Point at; at.y < frame.size().height; ++at.y) {
        for (at.x = 0; at.x < frame.size().width; ++at.x) {
            if (frame.at(at).colour.showsOnBlank()) {
                frame.write(at, frame.at(at).colour == markOf(Shade::brightRed) ? "R" : "B");
            }
        }
    }
    return frame.text();
}

TEST(CarvingScene, NMakesOneStepAndSaysWhatItDid) {
    FakeHost host({80, 24});
    host.type("nnn").wait(1h).look().run("/maze /size:4x2 /seed:1 /algorithm:backtracker");
    EXPECT_EQ(marksOn(host.seen.at(0)),
              "*--*--*  *--*\n"
              "|><|><|BB|RR|\n"
              "*--*--*BB*BB*\n"
              "|><|><|BBBBB|\n"
              "*--*--*--*--*\n"
              "\n"
              "backtracker   Seed: 1   RR current   BB stack   Paused\n"
              "n one step   p pause   + - speed   Enter skip to the end   m menu   q quit\n"
              "Opened the wall to a random unvisited neighbour, and went there.\n");
}

TEST(CarvingScene, WithoutColourAPauseShowsTheWorkingSetAsCharacters) {
    FakeHost host;
    host.look().type("p").look().run("/maze /size:4x2 /seed:1 /algorithm:prim /mono");
    EXPECT_TRUE(host.shows(0, "|><|><|  |><|"));
    EXPECT_TRUE(host.shows(1, "|><|::|  |::|"));
    EXPECT_TRUE(host.shows(1, "current   :: frontier"));
    EXPECT_EQ(host.seen.at(0).at({7, 1}).colour, kReversed);
}

TEST(CarvingScene, TheNotesStandWhereThereIsRoom) {
    const auto screenOf = [](const std::string& size) {
        FakeHost host({80, 24});
        host.look().run("/maze /seed:1 /size:" + size);
        return host.screen(0);
    };
    EXPECT_TRUE(holds(screenOf("26x10"), "--*\namazing "));
    EXPECT_TRUE(holds(screenOf("10x11"), "><|  Seed: 1\n"));
    EXPECT_TRUE(holds(screenOf("10x11"), "Opened the entrance, at random in the top row."));
    // One that scrolls anyway gives up some rows, and one that just fits does not.
    EXPECT_TRUE(holds(screenOf("99x99"), "\nn one step "));
    EXPECT_EQ(std::ranges::count(screenOf("26x11"), '*'), 27 * 12);
}

TEST(CarvingScene, TheViewOfACarverThatJumpsAboutMovesOnlyForSingleSteps) {
    FakeHost host({80, 24});
    host.look().wait(1s).look().type("n").look();
    host.run("/maze /size:300x300 /seed:1 /algorithm:kruskal");
    EXPECT_EQ(host.screen(1).substr(0, 800), host.screen(0).substr(0, 800));
    EXPECT_TRUE(holds(marksOn(host.seen.at(2)).substr(0, 1600), "RR"));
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

TEST(MazeQuestion, KnowsTheLimitOfTheAlgorithm) {
    FakeHost host;
    host.input = {"4001,5"};
    host.run("/maze /algorithm:wilson");
    EXPECT_TRUE(holds(host.output, "Too large: a wilson maze has 2 to 4,000 cells a side."));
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
