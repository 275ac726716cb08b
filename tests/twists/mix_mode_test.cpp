// /foods and /twist in the whole program.

#include <gtest/gtest.h>

#include <algorithm>
#include <string>

#include "autopilot/forager_pilot.h"
#include "support/fake_host.h"
#include "support/games.h"
#include "support/helpers.h"
#include "support/pixels.h"
#include "twists/twists.h"

namespace snake {
namespace {

// Types the moves of a game like the host's, until that has so many cells.
void typeUntilLength(FakeHost& host, Game& twin, int length) {
    while (twin.snake().length() < length) {
        const Direction move = ForagerPilot(twin.board()).chooseMove(twin.round()).value();
        host.type(kMoveLetters.substr(indexOf(move), 1)).wait(100ms);
        twin.step(move);
    }
}

TEST(MixMode, IsKeptContinuedReplayedAndScoredOnItsOwn) {
    const Mix mix{2, {"walls", "poison", "runaway", "portals"}};
    Game twin =
        GameSetup{.rules = classicRules(), .size = Size{16, 12}, .modifiers = mix.modifiers()}
            .newGame(3);
    FakeHost host;
    typeUntilLength(host, twin, 8);
    host.type("p").look().type("q");
    ASSERT_EQ(host.run("/size:16x12 /seed:3 /twist:walls,poison,runaway,portals /foods:2"), 0);
    ASSERT_EQ(host.look().type("q").run("/resume"), 0);
    EXPECT_EQ(host.map(1), host.map(0));
    EXPECT_EQ(std::ranges::count(host.map(0), '@'), 2);
    EXPECT_EQ(std::ranges::count(host.map(0), 'P'), 2);
    EXPECT_GT(std::ranges::count(host.map(0), '!'), 0);
    EXPECT_TRUE(host.shows(0, "With 2 foods"));

    host.output.clear();
    ASSERT_EQ(host.run("/replay /print"), 0);
    EXPECT_EQ(host.output, host.map(0) + "Score: 8\n");
    ASSERT_EQ(host.run("/scores"), 0);
    EXPECT_TRUE(
        holds(host.output, "16x12, speed 10, classic+2-foods+portals+walls+poison+runaway\n"));
}

TEST(MixMode, TheDarkHidesWhatIsFarUntilTheEnd) {
    FakeHost host;
    host.look().type("w").wait(5s).look().run("/twist:dark /level:pillars /seed:1 /mono");
    EXPECT_GT(std::ranges::count(host.map(0), '.'), 40);
    EXPECT_EQ(std::ranges::count(host.map(0), '@'), 1);
    EXPECT_EQ(std::ranges::count(host.map(1), '.'), 0);
    EXPECT_LT(std::ranges::count(host.map(0), '#'), 120) << "the outer walls, and a pillar or two";
}

TEST(MixMode, EveryTwistIsDrawnOnEveryConsole) {
    for (const Abilities abilities : {kTrueColour, kSixteenColours, kSpacesOnly}) {
        for (const std::string look :
             {"/look:solid", "/look:solid /size:40x24", "/lines", "/mono"}) {
            FakeHost host({120, 30});
            host.abilities = abilities;
            host.look().wait(15s).look();
            ASSERT_EQ(
                host.run(
                    "/auto /seed:2 /foods:3 /twist:flip,portals,walls,poison,runaway,faster,dark " +
                    look),
                0)
                << host.errors;
            EXPECT_TRUE(host.shows(0, "No guarantee"));
        }
    }
}

TEST(MixMode, AWrongNameOrNumberIsNamed) {
    FakeHost host;
    for (const auto& [command, message] :
         {std::pair{"/twist:drak", "\"drak\" is no twist. The nearest is dark."},
          {"/twist:ice", "dark, faster, flip, poison, portals, runaway or walls"},
          {"/twist:,", "give dark, faster"},
          {"/twist:dark walls", "Put commas between twists"},
          {"/foods:10", "from 1 to 9"},
          {"/poison", "Did you mean /twist:poison?"},
          {"/daily /foods:2", "/foods makes no sense beside /daily"}}) {
        host.errors.clear();
        EXPECT_EQ(host.run(command), 2) << command;
        EXPECT_TRUE(holds(host.errors, message));
    }
}

TEST(MixPage, MixesAGameBesideAPreviewInPlay) {
    FakeHost host({120, 30});
    host.choose("More games").choose("Mix a game").look().wait(1s).look();
    host.choose("Foods").type("d").choose("Edges").choose("Walls").look().choose("Play").look();
    ASSERT_EQ(host.run("/menu /look:classic"), 0);
    EXPECT_NE(host.screen(0), host.screen(1));
    EXPECT_TRUE(host.shows(2, "Every second meal leaves a wall."));
    EXPECT_TRUE(host.shows(2, "snake /foods:3 /twist:walls /size:22x14 /wrap"));
    EXPECT_TRUE(host.shows(3, "With 3 foods"));
    EXPECT_EQ(std::ranges::count(host.map(3), '@'), 3);
}

}  // namespace
}  // namespace snake
