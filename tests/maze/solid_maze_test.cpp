#include "look/sound.h"
#include "maze/algorithms.h"
#include "maze/maze_search.h"
#include "maze/scenes/maze_view.h"
#include "shell/command.h"
#include "support/fake_host.h"
#include "support/helpers.h"

namespace snake {
namespace {

constexpr Abilities kAllColours{.hasTrueColour = true, .hasHalfBlocks = true};
constexpr Abilities kSixteenColours{.hasHalfBlocks = true};
constexpr Abilities kOnlySpaces{};

// In half characters, above a row.
int halvesIn(const Frame& frame, Paint paint, int rows) {
    int count = 0;
    for (Point at; at.y < rows; ++at.y) {
        for (at.x = 0; at.x < frame.size().width; ++at.x) {
            const Glyph& glyph = frame.at(at);
            const Paint lower =
                glyph.character == kHalfBlock ? glyph.colour.ink : glyph.colour.paper;
            count += int{glyph.colour.paper == paint} + int{lower == paint};
        }
    }
    return count;
}

// Of the sample before a word of the legend.
Point placeOfSample(const Frame& frame, std::string_view meaning) {
    for (Point at; at.y < frame.size().height; ++at.y) {
        std::string row;
        for (at.x = 0; at.x < frame.size().width; ++at.x) {
            row += static_cast<char>(std::min(frame.at(at).character, U'~'));
        }
        if (const std::size_t column = row.find(meaning); column != std::string::npos) {
            return {static_cast<int>(column) - 2, at.y};
        }
    }
    ADD_FAILURE() << "no " << meaning << " in\n" << frame.text();
    return {};
}

// How much of the maze, which stands above the legend, has the colour of a sample.
int halvesLike(const Frame& frame, std::string_view meaning) {
    const Point sample = placeOfSample(frame, meaning);
    return halvesIn(frame, frame.at(sample).colour.paper, sample.y);
}

MazeView solidViewOf(Size maze, Size window, Abilities abilities, Point focus = {}) {
    Settings settings;
    settings.solid = true;
    MazeView view;
    view.chooseLook(settings, maze, Frame(window, abilities));
    view.place(window, focus);
    return view;
}

Maze backtrackerMaze(Size size) {
    return carveMaze({size, 1, findIn(allAlgorithms(), "backtracker")});
}

TEST(SolidMaze, IsAsLargeAsFits) {
    EXPECT_EQ(solidViewOf({20, 12}, {120, 30}, kAllColours).pixels(), (Size{81, 49}));
    EXPECT_EQ(solidViewOf({20, 12}, {200, 50}, kSixteenColours).pixels(), (Size{161, 97}));
    EXPECT_EQ(solidViewOf({4, 2}, {120, 30}, kAllColours).pixels(), (Size{113, 59}));
    EXPECT_EQ(solidViewOf({9, 5}, {120, 30}, kOnlySpaces).area().size, (Size{92, 26}));
}

TEST(SolidMaze, ScrollsOnlyIfTheSmallestZoomDoesNotFit) {
    const MazeView whole = solidViewOf({59, 29}, {120, 30}, kAllColours, {58, 28});
    EXPECT_EQ(whole.pixelOf({0, 0}), (Point{1, 1}));
    EXPECT_EQ(whole.pixels(), (Size{119, 59}));
    const MazeView part = solidViewOf({300, 300}, {120, 30}, kAllColours, {200, 200});
    EXPECT_EQ(part.corridor(), 1);
    EXPECT_TRUE(part.area().contains(part.placeOf({200, 200})));
    EXPECT_FALSE(part.area().contains(part.placeOf({0, 0})));
}

TEST(SolidMaze, GivesWayIfOnlyTheClassicLookFits) {
    EXPECT_FALSE(solidViewOf({25, 5}, {80, 24}, kOnlySpaces).isSolid());
    EXPECT_TRUE(solidViewOf({25, 5}, {80, 24}, kSixteenColours).isSolid());
}

TEST(SolidMaze, TheLegendHasTheColoursOfTheCarving) {
    for (const Abilities abilities : {kAllColours, kSixteenColours, kOnlySpaces}) {
        FakeHost host({80, 24});
        host.abilities = abilities;
        host.type("nnn").look().run("/maze /size:18x5 /seed:1 /algorithm:backtracker /look:solid");
        EXPECT_GT(halvesLike(host.seen.at(0), "current"), 0);
        EXPECT_GT(halvesLike(host.seen.at(0), "stack"), halvesLike(host.seen.at(0), "current"));
        EXPECT_TRUE(host.shows(0, "Opened the wall"));
        EXPECT_FALSE(host.shows(0, "*--"));
    }
}

TEST(SolidMaze, CharactersGiveAShapeToCellsOfTwoSpaces) {
    FakeHost host({80, 24});
    host.look().run("/maze /walk /size:18x9 /seed:1 /look:solid");
    EXPECT_TRUE(host.shows(0, "@@"));
    EXPECT_TRUE(host.shows(0, "\\/"));
    EXPECT_FALSE(host.shows(0, "*--"));
}

TEST(SolidMaze, TheWalkerLeavesATrailAndGetsOutToASound) {
    const Maze maze = backtrackerMaze({6, 4});
    std::string way;
    followSolution(maze, solve(maze),
                   [&](Point /*cell*/, Direction side) { way += kMoveLetters[indexOf(side)]; });
    way.pop_back();  // the step out of the maze

    FakeHost host({80, 24});
    host.abilities = kSixteenColours;
    host.hasSpeaker = true;
    host.type(keyFor(Command::toggleSound, Settings().keys)).look();
    host.type(way.substr(0, way.size() - 1)).look().then([&] { EXPECT_TRUE(host.played.empty()); });
    host.type(way.substr(way.size() - 1)).look().type("s").wait(1s);
    host.run("/maze /walk /size:6x4 /seed:1 /algorithm:backtracker /look:solid");
    EXPECT_EQ(halvesIn(host.seen.at(0), Shade::green, 23), 0);
    EXPECT_GT(halvesIn(host.seen.at(1), Shade::green, 23), 0);
    EXPECT_TRUE(host.shows(2, "You are out!"));
    EXPECT_TRUE(host.played == std::vector{wavOf({Sound::Kind::win})});
}

TEST(MazeSearch, CountsTheStepsAlongTheWay) {
    const Maze maze = backtrackerMaze({30, 20});
    const MazeSolution solution = solve(maze);
    const MazeSearch search(maze, solution);
    std::vector<Point> way;
    followSolution(maze, solution, [&](Point cell, Direction /*side*/) {
        EXPECT_EQ(search.stepsTo(cell), static_cast<int>(way.size()));
        way.push_back(cell);
    });
    EXPECT_EQ(search.way(), way);
}

TEST(MazeSearch, StopsEarlyInAHugeMaze) {
    const Maze maze = backtrackerMaze({600, 600});
    const MazeSearch search(maze, solve(maze));
    std::size_t reached = 0;
    for (int cell = 0; cell < maze.size().area(); ++cell) {
        reached += search.stepsTo({cell % 600, cell / 600}) ? 1U : 0U;
    }
    EXPECT_GE(reached, MazeSearch::kMostCells);
    EXPECT_LT(reached, MazeSearch::kMostCells + 1'000);
}

std::string printedWithWay(const std::string& size) {
    FakeHost host;
    host.run("/maze /print /solve /seed:1 /size:" + size);
    return host.output;
}

TEST(SearchScene, TheSearchSpreadsThenTheWayIsDrawnAndStaysUntilAKey) {
    FakeHost host({80, 24});
    host.abilities = kSixteenColours;
    int wakes = 0;
    host.type("\r").wait(500ms).look().wait(1500ms).look().wait(1s).look().wait(1s).look();
    host.then([&] { wakes = host.wakes; }).wait(1h).look();
    host.then([&] { EXPECT_LE(host.wakes - wakes, 1); }).resize({81, 24}).type("x").expectEnd();
    EXPECT_EQ(host.run("/maze /solve /size:19x9 /seed:1 /look:solid"), 0);
    EXPECT_GT(halvesLike(host.seen.at(1), "searched"), halvesLike(host.seen.at(0), "searched"));
    EXPECT_GT(halvesLike(host.seen.at(2), "the way"), 0);
    EXPECT_GT(halvesLike(host.seen.at(3), "the way"), halvesLike(host.seen.at(2), "the way"));
    EXPECT_TRUE(host.shows(3, "Any key"));
    EXPECT_EQ(host.screen(4), host.screen(3));
    EXPECT_EQ(host.output, printedWithWay("19x9"));
}

TEST(SearchScene, FollowsTheCarvingAndEnterSkipsIt) {
    FakeHost host({80, 24});
    host.wait(1s).look().type("\r").look().type("\r").expectEnd();
    host.run("/maze /solve /size:4x2 /seed:1 /look:solid");
    EXPECT_TRUE(host.shows(0, "The search"));
    EXPECT_TRUE(host.shows(1, "Any key"));
    EXPECT_EQ(host.output, printedWithWay("4x2"));
}

TEST(SearchScene, TakesNoLongerInAHugeMaze) {
    FakeHost host({80, 24});
    host.abilities = kAllColours;
    host.type("\r").wait(4s).look().type("q").expectEnd();
    host.run("/maze /solve /size:400x400 /seed:1 /look:solid");
    EXPECT_TRUE(host.shows(0, "Any key"));
    EXPECT_GT(halvesLike(host.seen.at(0), "the way"), 0);
    EXPECT_TRUE(host.output == printedWithWay("400x400"));
}

TEST(SearchScene, TabShowsTheWayInTheClassicLook) {
    FakeHost host({80, 24});
    host.type("\r\t").look().run("/maze /solve /size:4x2 /seed:1 /look:solid");
    EXPECT_TRUE(host.shows(0, printedWithWay("4x2")));
}

TEST(SearchScene, IsNotPartOfTheClassicLook) {
    FakeHost host;
    host.abilities = kAllColours;
    host.type("\r").expectEnd().run("/maze /solve /size:4x2 /seed:1");
    EXPECT_EQ(host.output, printedWithWay("4x2"));
}

}  // namespace
}  // namespace snake
