#include "game/stored/recording_file.h"
#include "game/stored/recording_text.h"
#include "support/fake_host.h"
#include "support/games.h"
#include "support/helpers.h"
#include "support/saved_forms.h"

namespace snake {
namespace {

std::string openLevel(Size size) {
    const std::string wall = std::string(static_cast<std::size_t>(size.width) + 2, '#') + '\n';
    std::string picture = wall;
    for (int y = 0; y < size.height; ++y) {
        picture += '#' + std::string(static_cast<std::size_t>(size.width), ' ') + "#\n";
    }
    return picture + wall;
}

class LevelReload : public testing::Test {
protected:
    FakeHost& saveAndRestart(const std::string& picture) {
        return host_.then([this, picture] { host_.home.write("level.txt", picture); })
            .type("r")
            .look();
    }
    int run(const std::string& switches = "") { return host_.run("/level:" + file_ + switches); }

    FakeHost host_{{200, 40}};
    std::string file_ = host_.home.write("level.txt", openLevel({4, 4}));
};

TEST_F(LevelReload, ARestartPlaysWhatWasSaved) {
    saveAndRestart(openLevel({6, 5}));
    EXPECT_EQ(run(), 0);
    EXPECT_TRUE(holds(host_.screen(0), "Size: 6x5"));
}

TEST_F(LevelReload, ABrokenFileIsNamedAndTheOldLevelStays) {
    saveAndRestart(replaced(openLevel({6, 5}), "# ", "  ")).type("d").look();
    EXPECT_EQ(run(), 0);
    EXPECT_TRUE(holds(host_.screen(0), "The level stays as it was"));
    EXPECT_TRUE(holds(host_.screen(0), "line 2, column 1: the outer wall has a gap"));
    EXPECT_TRUE(holds(host_.screen(1), "Size: 4x4"));
}

TEST_F(LevelReload, AFileCanBeMendedWhileItsMessageShows) {
    saveAndRestart("");
    host_.then([&] { std::filesystem::remove(host_.home.pathOf("level.txt")); }).type("r").look();
    saveAndRestart(openLevel({7, 4}));
    EXPECT_EQ(run(), 0);
    EXPECT_TRUE(holds(host_.screen(0), "the file is empty"));
    EXPECT_TRUE(holds(host_.screen(1), "cannot read"));
    EXPECT_TRUE(holds(host_.screen(2), "Size: 7x4"));
}

TEST_F(LevelReload, ALevelThatOutgrewTheWindowIsNotTaken) {
    saveAndRestart(openLevel({4, 50})).resize({9, 9}).type("d").look().resize({80, 40}).look();
    EXPECT_EQ(run(), 0);
    EXPECT_TRUE(holds(host_.screen(0), "a board of 4x50 needs a window of"));
    EXPECT_TRUE(holds(host_.screen(1), "Paused"));
    EXPECT_TRUE(holds(host_.screen(2), "Size: 4x4"));
}

TEST_F(LevelReload, QuittingAtTheMessageLosesNothing) {
    // Round and round a ring, where the food cannot be missed.
    host_.home.write("level.txt", "######\n# *  #\n# ## #\n# ## #\n#    #\n######\n");
    for (const char move : std::string_view("ddsssaaawwwd")) {
        host_.type(std::string(1, move)).wait(100ms);
    }
    saveAndRestart("").type("q");
    EXPECT_EQ(run(" /seed:1 /record:" + host_.home / "game.txt"), 0);
    const Game game = parseRecording(host_.home.read("game.txt"), programFeatures());
    const std::size_t foods = game.recording().value().rounds.at(0).foods.size();
    EXPECT_GT(foods, 1U);
    EXPECT_EQ(host_.output, "Score: " + std::to_string(foods + 1) + "\n");
    EXPECT_TRUE(holds(host_.home.read("data/scores.txt"), " level.txt"));
}

TEST_F(LevelReload, ADuelReadsItToo) {
    host_.home.write("level.txt", openLevel({10, 10}));
    saveAndRestart(openLevel({10, 50}));
    saveAndRestart(openLevel({12, 10})).type("p").look();
    EXPECT_EQ(run(" /duel"), 0) << host_.errors;
    EXPECT_TRUE(holds(host_.screen(0), "needs a window of"));
    EXPECT_TRUE(holds(host_.screen(2), "Size: 12x10"));
}

// Two rooms with one door.
constexpr const char* kNoTour = "########\n#*  #  #\n#      #\n#   #  #\n#   #  #\n########";

TEST_F(LevelReload, ThePlannersGuaranteeIsJudgedAgain) {
    host_.look();
    saveAndRestart(kNoTour);
    EXPECT_EQ(run(" /auto"), 0);
    EXPECT_FALSE(holds(host_.screen(0), "No guarantee"));
    EXPECT_TRUE(holds(host_.screen(1), "No guarantee"));
}

TEST_F(LevelReload, ANamedPilotKeepsALevelThatItCanPlay) {
    saveAndRestart(kNoTour).type("d").look();
    EXPECT_EQ(run(" /auto:cycle"), 0);
    EXPECT_TRUE(holds(host_.screen(0), "cycle needs a tour"));
    EXPECT_TRUE(holds(host_.screen(1), "Size: 4x4"));
}

}  // namespace
}  // namespace snake
