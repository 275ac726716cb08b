// A walk through a maze that is left half way.

#include "files/files.h"
#include "support/fake_host.h"
#include "support/helpers.h"
#include "support/saved_forms.h"

namespace snake {
namespace {

constexpr std::string_view kWalkOf42 = "/maze /walk /size:6x4 /seed:42";

TEST(KeptWalk, GoesOnFromWhereItWasLeft) {
    FakeHost host;
    host.type("a").wait(65s).type("p").look().type("q").run(kWalkOf42);
    EXPECT_EQ(host.look().run("/resume"), 0) << host.errors;
    host.choose("Continue").look().choose("Maze walk").look().run("/menu");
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

TEST(KeptWalk, IsSavedInPlayAndGoesWhenItIsBegunAgain) {
    FakeHost host;
    host.type("a").wait(11s).then(
        [&] { EXPECT_TRUE(holds(host.home.read("data/kept-games.txt"), "\nsteps a\n")); });
    host.type("r").run(kWalkOf42);
    EXPECT_EQ(host.run("/resume"), 1);
}

TEST(KeptWalk, NeedsTheNewFormatOfTheListOnlyWhileItIsKept) {
    FakeHost host;
    makeFolder(host.home / "data");
    host.home.write("data/kept-games.txt", sample("kept-games-2.txt"));
    host.type("q").run("/resume");
    EXPECT_EQ(host.home.read("data/kept-games.txt"), sample("kept-games-2.txt"));
    host.type("r").run("/resume");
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
        EXPECT_NE(host.errors, "");
        EXPECT_EQ(host.home.read("data/kept-games.txt"), text);
    }
}

}  // namespace
}  // namespace snake
