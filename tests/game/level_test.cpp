#include "game/level.h"

#include "game/built_in_levels.h"
#include "storage/recording_format.h"
#include "support/helpers.h"
#include "support/saved_forms.h"

namespace snake {
namespace {

TEST(Level, ReadsWallsHeadAndTail) {
    EXPECT_EQ(parseLevel(sample("level-1.txt")),
              (Layout{.size = {6, 5},
                      .innerWalls = {{3, 2}, {4, 2}, {5, 4}, {6, 4}, {5, 5}},
                      .head = {3, 3},
                      .tail = {2, 3}}));
    EXPECT_EQ(parseLevel(replaced(sample("level-1.txt"), " *", "#*")).tail, (Point{4, 3}));
    EXPECT_EQ(parseLevel(replaced(sample("level-1.txt"), "*", " ")).head, (Point{3, 3}));
    EXPECT_EQ(parseLevel(replaced(sample("level-1.txt"), "*", "#")).head, (Point{1, 1}));
}

TEST(Level, WithoutAStarTheSnakeStartsInTheLargestArea) {
    EXPECT_EQ(
        parseLevel("########\n#      #\n# #### #\n# #  # #\n# #  # #\n# #### #\n########").head,
        (Point{1, 1}));
}

TEST(Level, ReadsHoweverItWasSaved) {
    const std::string clean = sample("level-1.txt");
    std::vector<std::string> forms = savedForms(clean);
    forms.push_back(replaced(clean, " ", "."));
    forms.push_back(replaced(replaced(clean, "#", "＃"), " ", "\u3000"));
    for (const std::string& form : forms) {
        EXPECT_EQ(parseLevel(form), parseLevel(clean)) << printable(form);
    }
}

TEST(Level, ARaggedOrUnplayableOneIsRefusedWithItsLineAndColumn) {
    const auto altered = [](const std::string& from, const std::string& to) {
        return complaintOf(parseLevel, "\n" + replaced(sample("level-1.txt"), from, to));
    };
    EXPECT_TRUE(holds(altered("*  ", "*"), "line 5, column 7: this row has 6 characters"));
    EXPECT_TRUE(holds(altered("*", "* "), "line 5, column 9: this row has 9"));
    EXPECT_TRUE(holds(altered("*", "蛇"), "line 5, column 4: \"蛇\" is not"));
    EXPECT_TRUE(holds(altered("* ", "*\t"), "line 5, column 5: a tab"));
    EXPECT_TRUE(holds(altered("* ", "**"), "line 5, column 5: there is a second *"));
    EXPECT_TRUE(holds(altered("#  *", "   *"), "line 5, column 1: the outer wall has a gap"));
    EXPECT_TRUE(holds(complaintOf(parseLevel, "######\n#*####\n#    #\n#    #\n#    #\n######"),
                      "line 2, column 2: the head needs"));
    EXPECT_TRUE(holds(complaintOf(parseLevel, "####\n#  #\n####"), "4 to 1,000"));
    EXPECT_TRUE(holds(complaintOf(parseLevel, " \n"), "empty"));
}

TEST(Level, FoodNeverFallsWhereTheSnakeCannotGo) {
    const SharedBoard board = makeBoard(parseLevel(sample("level-1.txt")));
    EXPECT_EQ(board->playableCells().size(), 24U);
    for (Seed seed = 0; seed < 500; ++seed) {
        ASSERT_NE(Round(board, seed).game().food(), board->cellAt({6, 5}));
    }
}

TEST(Level, EveryBuiltInOneIsWhollyReachableAndSurvivesARecording) {
    for (const std::string_view name : levelNames()) {
        const Layout layout = drawnLevel(name).value_or(mazeLevel({28, 22}, 1));
        const Round round(makeBoard(layout), 1, true);
        EXPECT_EQ(std::ssize(round.game().board().playableCells()) + std::ssize(layout.innerWalls),
                  layout.size.area());
        EXPECT_TRUE(layout.size.fitsIn({29, 22})) << name;
        EXPECT_EQ(parseRecording(toText(round.recording().value())).layout, layout) << name;
    }
}

TEST(Level, ARecordingOfFormat1HoldsItsWallsAndWrap) {
    const Recording recording = parseRecording(sample("recording-1-level.txt"));
    EXPECT_TRUE(recording.layout.wraps);
    EXPECT_EQ(recording.layout.innerWalls, (std::vector<Point>{{2, 2}, {3, 2}}));
    EXPECT_EQ(toText(recording), sample("recording-1-level.txt"));
}

}  // namespace
}  // namespace snake
