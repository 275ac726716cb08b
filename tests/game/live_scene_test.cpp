#include "look/board_view.h"
#include "support/fake_host.h"
#include "support/helpers.h"

namespace snake {
namespace {

TEST(LiveScene, ShowsTheMapWithThePanelToItsRight) {
    FakeHost host;
    host.look().type("q");
    EXPECT_EQ(host.run("/size:8x4 /seed:3"), 0);
    EXPECT_EQ(host.screen(0),
              "##########  Score: 2\n"
              "#   @    #  Best: -\n"
              "#        #\n"
              "# **     #\n"
              "#        #  wasd  steer\n"
              "##########        or arrows\n"
              "            p     pause\n"
              "            m     menu\n");
    EXPECT_EQ(host.output, "Score: 2\n");
}

TEST(LiveScene, EatsGrowsAndCrashesWithTheBoardInView) {
    FakeHost host;
    host.wait(2s).look();
    host.run("/size:8x4 /seed:1");
    EXPECT_EQ(host.map(0),
              "##########\n"
              "#        #\n"
              "#        #\n"
              "#     ***X\n"
              "#       @#\n"
              "##########\n");
    EXPECT_TRUE(host.shows(0, "Game over"));
    EXPECT_EQ(host.output, "Score: 3\n");
}

TEST(LiveScene, MovesEvery100Milliseconds) {
    FakeHost host;
    host.wait(99ms).look().wait(1ms).look().wait(1s).look();
    host.run("/seed:1");
    EXPECT_EQ(host.head(0), (Point{3, 3}));
    EXPECT_EQ(host.head(1), (Point{4, 3}));
    EXPECT_EQ(host.head(2), (Point{14, 3}));
}

Point headAfter(std::string_view keys, Clock::duration time) {
    FakeHost host;
    host.type(keys).wait(time).look();
    host.run("/seed:1");
    EXPECT_FALSE(host.shows(0, "Game over"));
    return host.head(0);
}

TEST(LiveScene, QuickTurnsQueueTwoDeep) {
    EXPECT_EQ(headAfter("sa", 100ms), (Point{3, 4}));
    EXPECT_EQ(headAfter("sa", 200ms), (Point{2, 4}));
    EXPECT_EQ(headAfter("sdw", 300ms), (Point{5, 4}));
}

TEST(LiveScene, AReversalOrARepeatTakesNoPlaceInTheQueue) {
    EXPECT_EQ(headAfter("a", 100ms), (Point{4, 3}));
    EXPECT_EQ(headAfter("sw", 200ms), (Point{3, 5}));
    EXPECT_EQ(headAfter("ddsssa", 200ms), (Point{2, 4}));
}

TEST(LiveScene, CapitalsAndArrowsSteer) {
    EXPECT_EQ(headAfter("W", 100ms), (Point{3, 2}));
    FakeHost host;
    host.send(Event::Kind::down).send(Event::Kind::left).wait(200ms).look();
    host.run("/seed:1");
    EXPECT_EQ(host.head(0), (Point{2, 4}));
}

TEST(LiveScene, AHeldKeyNeitherHurriesNorDelays) {
    FakeHost host;
    for (int repeat = 0; repeat < 100; ++repeat) {
        host.type("d").wait(30ms);
    }
    host.look().run("/seed:1 /size:40x10");
    EXPECT_EQ(host.head(0), (Point{33, 3}));
}

TEST(LiveScene, APauseStopsTheSnakeAndNeverWakes) {
    for (const char* key : {"p", "P", " "}) {
        FakeHost host;
        host.type(key).wait(1h).look().then([&] { EXPECT_EQ(host.wakes, 1); });
        host.type(key).wait(100ms).look().run("/seed:1");
        EXPECT_TRUE(host.shows(0, "Paused"));
        EXPECT_EQ(host.head(0), (Point{3, 3}));
        EXPECT_EQ(host.head(1), (Point{4, 3}));
    }
}

TEST(LiveScene, ATurnTypedInAPauseIsTheFirstMove) {
    EXPECT_EQ(headAfter("psp", 100ms), (Point{3, 4}));
    EXPECT_EQ(headAfter("pswp", 100ms), (Point{3, 2}));
    EXPECT_EQ(headAfter("psap", 200ms), (Point{2, 4}));
}

TEST(LiveScene, WithoutColourAHeadThatStandsStillIsMarked) {
    FakeHost host;
    host.type("p").look().run("/mono");
    EXPECT_EQ(host.seen[0].at({3, 3}), (Glyph{'*', kReversed}));
    EXPECT_EQ(host.seen[0].at({2, 3}), Glyph{'*'});
}

TEST(LiveScene, RestartKeepsTheBestScore) {
    FakeHost host;
    host.wait(2s).type("r").look().wait(100ms).look().run("/size:8x4 /seed:1");
    EXPECT_TRUE(host.shows(0, "Score: 2"));
    EXPECT_TRUE(host.shows(0, "Best: 3"));
    EXPECT_EQ(host.head(1), (Point{4, 3}));
}

TEST(LiveScene, RestartGivesAWholeMoveToReact) {
    FakeHost host;
    host.wait(190ms).type("r").wait(99ms).look().run("/seed:1");
    EXPECT_EQ(host.head(0), (Point{3, 3}));
}

TEST(LiveScene, PlusAndMinusChangeTheSpeed) {
    FakeHost host;
    host.type("+++").wait(500ms).look().type(std::string(30, '-')).look();
    host.type(std::string(30, '+')).look().run("/seed:1");
    EXPECT_EQ(host.head(0), (Point{13, 3}));
    EXPECT_TRUE(host.shows(1, "Speed: 1\n"));
    EXPECT_TRUE(host.shows(2, "Speed: 100000\n"));
}

TEST(LiveScene, FillingTheBoardWins) {
    FakeHost host;
    Game twin = classicGame(makeBoard({.size = {4, 4}}), 5);
    while (!twin.isOver()) {
        const Direction move = tourMove(twin.round());
        twin.step(move);
        host.type(std::string_view("adws").substr(indexOf(move), 1)).wait(100ms);
    }
    host.wait(1h).look().run("/size:4x4 /seed:5");
    EXPECT_TRUE(host.shows(0, "You win"));
    EXPECT_EQ(host.output, "Score: 16\n");
}

TEST(LiveScene, AMoveRedrawsOnlyTheCellsThatChanged) {
    FakeHost host;
    host.then([&] { host.cellsDrawn = 0; }).wait(1s).run("/seed:1 /mono");
    EXPECT_EQ(host.cellsDrawn, 20U);
    EXPECT_EQ(host.clears, 1);
}

TEST(LiveScene, HasItsColoursUnlessToldOtherwise) {
    FakeHost host;
    host.wait(2s).look().run("/size:8x4 /seed:1");
    EXPECT_EQ(host.seen[0].at({0, 0}).colour, kYellow);
    EXPECT_EQ(host.seen[0].at({6, 3}).colour, kGreen);
    EXPECT_EQ(host.seen[0].at({7, 3}).colour, kPlain);
    EXPECT_EQ(host.seen[0].at({8, 3}).colour, kBlue);
    host.look().run("/mono");
    host.variables["NO_COLOR"] = "1";
    host.look().run("");
    EXPECT_EQ(host.seen[1].at({0, 0}), Glyph{'#'});
    EXPECT_EQ(host.seen[2].at({0, 0}), Glyph{'#'});
}

TEST(LiveScene, WideGivesACellTwoColumns) {
    FakeHost host;
    host.wait(1s).type("s").wait(1s).look().run("/wide /seed:1");
    EXPECT_EQ(host.head(0), (Point{2 * 13, 13}));
}

TEST(LiveScene, ASmallWindowGetsTheLargestSquareThatFits) {
    EXPECT_EQ(boardFor({120, 31}, false), kClassicSize);
    EXPECT_EQ(boardFor({120, 30}, false), (Size{28, 28}));
    EXPECT_EQ(boardFor({120, 30}, true), (Size{28, 28}));
    EXPECT_EQ(boardFor({40, 50}, false), (Size{20, 20}));
}

TEST(LiveScene, ANamedSizeThatDoesNotFitIsRefused) {
    FakeHost host({120, 30});
    EXPECT_EQ(host.run("/size:29x29"), 1);
    EXPECT_EQ(host.errors,
              "snake: a board of 29x29 needs a window of 49x31 characters, and this one has "
              "120x30.\n");
}

TEST(LiveScene, AShrunkenWindowPausesUntilItFitsAgain) {
    FakeHost host;
    host.look().resize({30, 10}).type("p").wait(1s).look().resize({80, 40}).wait(1s).look();
    host.type("p").wait(100ms).look().run("/seed:1");
    EXPECT_TRUE(host.shows(1, "Paused\nWindow too small"));
    EXPECT_EQ(host.map(2), host.map(0));
    EXPECT_EQ(host.head(3), (Point{4, 3}));
}

TEST(LiveScene, AWindowThatGrowsWithNoEventIsNoticedAndThenLeftInPeace) {
    FakeHost host;
    host.resize({80, 10}).wait(1s).then([&] { host.window = {80, 40}; }).wait(250ms).look();
    host.then([&] { host.wakes = 0; }).wait(1h).then([&] { EXPECT_EQ(host.wakes, 0); }).run("");
    EXPECT_TRUE(host.shows(0, "Paused"));
    EXPECT_TRUE(host.shows(0, "Score: 2"));
}

TEST(LiveScene, AStallNeverMakesTheSnakeJump) {
    FakeHost host;
    host.wait(100ms).stall(5s).wait(99ms).look().wait(1ms).look().run("/seed:1");
    EXPECT_EQ(host.head(0), (Point{5, 3}));
    EXPECT_EQ(host.head(1), (Point{6, 3}));
}

TEST(LiveScene, NeedsAConsole) {
    FakeHost host;
    host.hasConsole = false;
    EXPECT_EQ(host.run(""), 1);
    EXPECT_TRUE(holds(host.errors, "no console"));
    host.shellInUse = Shell::cmd;
    host.run("");
    EXPECT_TRUE(holds(host.errors, "In Git Bash put winpty before it, or use cmd.exe."));
}

}  // namespace
}  // namespace snake
