// A walk through a maze that is left half way.

#include "files/files.h"
#include "game/stored/player_files.h"
#include "maze/algorithms.h"
#include "support/fake_host.h"
#include "support/helpers.h"
#include "support/maze_text.h"
#include "support/saved_forms.h"

namespace snake {
namespace {

constexpr std::string_view kWalkOf42 = "/maze /walk /size:6x4 /seed:42";

TEST(KeptWalk, GoesOnFromWhereItWasLeft) {
    FakeHost host;
    host.type("a").wait(65s).type("p").look().type("q").run(kWalkOf42);
    EXPECT_EQ(host.look().run("/resume"), 0) << host.errors;
    host.choose("Continue").look().choose("Maze walk").look().run("/menu /look:classic");
    EXPECT_TRUE(host.shows(0, "Steps: 1"));
    EXPECT_EQ(host.screen(1), host.screen(0));
    EXPECT_TRUE(host.shows(2, "6x4, 1 step"));
    EXPECT_EQ(host.screen(3), host.screen(0));
    host.type("p").look().run("/resume");
    EXPECT_TRUE(host.shows(4, "1:05"));
}

TEST(Walk, EnterRunsOnToTheNextJunction) {
    FakeHost host;
    host.type("a\r").look().run(kWalkOf42);
    host.type("A").look().run(kWalkOf42);
    EXPECT_TRUE(host.shows(0, "Steps: 8"));
    EXPECT_EQ(host.screen(0), host.screen(1));
}

TEST(KeptWalk, IsSavedInPlayAndStaysWhenItIsBegunAgain) {
    FakeHost host;
    host.type("a").wait(11s).then(
        [&] { EXPECT_TRUE(holds(host.home.read("data/kept-games.txt"), "\nsteps a\n")); });
    host.type("r").look().type("a\rp").then([&] {
        const KeptGames others = PlayerFiles(host, host.features).keptGames();
        ASSERT_EQ(others.size(), 1U);
        EXPECT_EQ(others[0].lines().at("steps"), "a");
    });
    host.run(kWalkOf42);
    EXPECT_TRUE(host.shows(0, "0:00  Steps: 0"));
    EXPECT_EQ(host.output, "Steps: 8\n");
    EXPECT_EQ(PlayerFiles(host, host.features).keptGames().size(), 2U);
}

TEST(KeptWalk, NeedsTheNewFormatOfTheListOnlyWhileItIsKept) {
    FakeHost host;
    makeFolder(host.home / "data");
    host.home.write("data/kept-games.txt", sample("kept-games-2.txt"));
    host.type("q").run("/resume");
    EXPECT_EQ(host.home.read("data/kept-games.txt"), sample("kept-games-2.txt"));
    host.type(keysThrough(carveMaze({{6, 4}, 42})).substr(1)).run("/resume");
    EXPECT_TRUE(host.home.read("data/kept-games.txt").starts_with("snake-kept-games 1\n"));
}

TEST(KeptWalk, ThatIsDamagedIsNamedAndStays) {
    for (const auto& [whole, damaged] : {std::pair{"steps a", "steps wwww"},
                                         {"steps a", "steps x"},
                                         {"size 6x4", "size 0x4"},
                                         {"algorithm ", "algorithm x"},
                                         {"mode walk", "mode swim"}}) {
        FakeHost host;
        makeFolder(host.home / "data");
        const std::string text = replaced(sample("kept-games-2.txt"), whole, damaged);
        host.home.write("data/kept-games.txt", text);
        EXPECT_EQ(host.run("/resume:2"), 1) << damaged;
        EXPECT_TRUE(holds(host.errors, "is damaged at line 3: "));
        EXPECT_EQ(host.home.read("data/kept-games.txt"), text);
    }
}

TEST(KeptWalk, ThatLeadsThroughAWallHoldsUpNoOlderGame) {
    for (const std::string size : {"6x4", "400x400"}) {
        FakeHost host;
        makeFolder(host.home / "data");
        host.home.write("data/kept-games.txt", replaced(sample("kept-games-2.txt"), "6x4\nsteps a",
                                                        size + "\nsteps wwww"));
        host.choose("Continue").look().run("/menu");
        EXPECT_TRUE(host.shows(0, size == "6x4" ? "damaged" : "400x400, 4 steps"));
        EXPECT_EQ(host.look().run("/resume"), 0);
        EXPECT_TRUE(host.shows(1, "Score: 4"));
        EXPECT_TRUE(holds(host.errors, "steps do not fit its maze"));
    }
}

TEST(KeptWalk, IsSavedOrWarnedOfWhenTheProgramIsStopped) {
    FakeHost host;
    host.type("a").then([] { throw Stopped(); }).run(kWalkOf42);
    EXPECT_TRUE(holds(host.home.read("data/kept-games.txt"), "\nsteps a\n"));
    host.home.write("data/kept-games.txt", "snake-kept-games 99\n");
    host.type("a").then([] { throw Stopped(); }).run(kWalkOf42);
    EXPECT_TRUE(holds(host.errors, "could not save the game to continue"));
}

}  // namespace
}  // namespace snake
