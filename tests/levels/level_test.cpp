#include "levels/level.h"

#include <cstddef>
#include <iterator>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "duel/duel_rules.h"
#include "game/game_setup.h"
#include "game/stored/recording_file.h"
#include "game/stored/recording_text.h"
#include "levels/built_in_levels.h"
#include "levels/level_source.h"
#include "support/features.h"
#include "support/games.h"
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

std::string mistakesIn(const std::string& file) {
    std::string list;
    for (const auto& [line, column, problem] : readLevel(file).mistakes) {
        list += concat(line, ':', column, ' ', problem, '\n');
    }
    return list;
}

// The sample, with one of its seven lines written anew.
std::string withLine(std::size_t line, const std::string& text) {
    return sample("level-1.txt").replace((line - 1) * 9, 8, text);
}

const std::string kForTwo =
    "##########\n#        #\n# 1   #  #\n#        #\n#     2  #\n##########\n";

TEST(Level, OneSnakeStartsAt1AndADuelAlwaysAt1And2) {
    const SharedBoard board = makeBoard(parseLevel(kForTwo));
    EXPECT_EQ(board->layout().head, (Point{2, 2}));
    for (Seed seed = 0; seed < 2; ++seed) {
        const Game match = duelGame(board, seed);
        EXPECT_EQ(board->pointOf(match.snake(kFirst).head()), (Point{2, 2}));
        EXPECT_EQ(board->pointOf(match.snake(kSecond).head()), (Point{6, 4}));
    }
    EXPECT_EQ(parseLevel(replaced(sample("level-1.txt"), "*", "1")),
              parseLevel(sample("level-1.txt")));
}

Layout layoutReadBackFrom(const Game& game) {
    return parseRecording(recordingText(game), programFeatures()).board().layout();
}

TEST(Level, TwoStartsSurviveARecording) {
    const Layout layout = parseLevel(kForTwo);
    GameSetup setup{.rules = classicRules(), .walls = pictureLevel("x", layout)};
    EXPECT_EQ(layoutReadBackFrom(recorded(setup.newGame(1))), layout);
    setup.rules = std::make_shared<DuelRules>();
    EXPECT_EQ(layoutReadBackFrom(recorded(setup.newGame(1, {"a", "b"}))), layout);
}

TEST(Level, ItsScoresKeepTheirName) {
    const GameSetup setup{.rules = classicRules(),
                          .walls = pictureLevel("x", parseLevel(sample("level-1.txt")))};
    EXPECT_EQ(setup.scoreListAt(10).rules, "file-3230548140");
}

TEST(Level, MistakesInTwoStartsAreNamed) {
    EXPECT_EQ(mistakesIn(replaced(kForTwo, "1", " ")),
              "5:7 2 is the second snake's start. Mark the first with 1.\n");
    EXPECT_TRUE(holds(mistakesIn(replaced(kForTwo, "2 ", "22")), "5:8 there is a second 2"));
    EXPECT_TRUE(holds(mistakesIn(replaced(kForTwo, "2 ", "2*")), "5:8 1 and * both mark"));
    EXPECT_TRUE(holds(mistakesIn(replaced(kForTwo, " 2 ", "#2#")), "5:7 the head needs two"));
}

TEST(Level, AChangedFileKeepsItsSpellingAndItsHead) {
    const std::string file = "######\n#    #\n#    #\n#    #\n#   ##\n######\n";
    const LevelReading level = readLevel(file);
    EXPECT_EQ(changedLevelFile(level.layout, level.rows, std::vector<Point>{{1, 1}, {4, 4}}),
              "######\n##   #\n#    #\n#    #\n#    #\n######\n");
    // With the fourth cell of the fourth row open, an unmarked head would move there.
    const LevelReading walled = readLevel("######\n#....#\n#....#\n#..#.#\n#....#\n######\n");
    EXPECT_EQ(changedLevelFile(walled.layout, walled.rows, std::vector<Point>{{3, 3}}),
              "######\n#*...#\n#....#\n#....#\n#....#\n######\n");
}

TEST(Level, TextAroundThePictureIsIgnored) {
    const std::string clean = sample("level-1.txt");
    for (const std::string above :
         {"My level\n", "# My level\n\n", "### Level #2 ###\n", "Title\n=====\n", "```text\n",
          "#\n# notes\n#\n", "## 1\n", "### 1.2 ###\n", "* * *\n", "关卡\n", "Caf\xE9\n",
          "##é#\xE9\n", "; ######\n"}) {
        EXPECT_EQ(parseLevel(above + clean), parseLevel(clean)) << above;
        EXPECT_EQ(parseLevel(clean + above), parseLevel(clean)) << above;
    }
}

TEST(Level, ReadsTheFormatOfNSnake) {
    EXPECT_EQ(parseLevel(sample("level-1.nsnake")), parseLevel(sample("level-1.txt")));
}

TEST(Level, StrayBlankLinesAndIndentationChangeNothing) {
    const std::string clean = sample("level-1.txt");
    for (const std::string& form :
         {replaced(clean, "\n", "\n\n"), replaced(clean, "\n", "\n          \n"),
          withLine(3, "\n#  ##  #"), withLine(3, " \n#  ##  #"), "    " + clean,
          replaced(clean, "\n", "\n\t"), withLine(2, "#\uFEFF     #")}) {
        EXPECT_EQ(parseLevel(form), parseLevel(clean)) << form;
    }
    const std::string thick = "########\n" + clean + "########\n";
    EXPECT_EQ(parseLevel(replaced(thick, "\n", "\n\n")), parseLevel(thick));
    EXPECT_EQ(parseLevel("########\n\n" + clean + "\n########\n"), parseLevel(thick));
}

TEST(Level, TheFirstMistakeIsThrownWithItsLineAndColumn) {
    EXPECT_EQ(complaintOf(parseLevel, "\n" + withLine(4, "#  蛇 x #")),
              "line 5, column 4: \"蛇\" is not #, a space, . or *.");
}

TEST(Level, AMissingWallIsCalledAGap) {
    const std::string gap = " the outer wall has a gap.\n";
    EXPECT_EQ(mistakesIn(withLine(2, "        ")), "2:1" + gap);
    EXPECT_EQ(mistakesIn(withLine(2, "#       ")), "2:8" + gap);
    EXPECT_EQ(mistakesIn(withLine(2, "#")), "2:8" + gap);
    EXPECT_EQ(mistakesIn(withLine(2, "#......")), "2:8" + gap);
    EXPECT_EQ(mistakesIn(withLine(3, "#  ##   ")), "3:8" + gap);
    EXPECT_EQ(mistakesIn(withLine(2, "       #")), "2:1" + gap);
    EXPECT_EQ(mistakesIn(withLine(1, "###  ###")), "1:4" + gap);
    EXPECT_EQ(mistakesIn(withLine(7, "")), "6:2" + gap);
    EXPECT_EQ(mistakesIn("  " + replaced(withLine(2, "       #"), "\n", "\n  ")), "2:3" + gap);
}

TEST(Level, AMissingSideIsOneGap) {
    const std::string gap = " the outer wall has a gap.\n";
    EXPECT_EQ(mistakesIn("######\n     #\n     #\n     #\n     #\n######"), "2:1" + gap);
    EXPECT_EQ(mistakesIn("######\n#\n#\n#\n#\n######"), "2:6" + gap);
}

TEST(Level, ASecondPictureIsNamed) {
    const std::string one = sample("level-1.txt");
    const std::string second = ":1 a second picture starts here, and a file holds one level.\n";
    EXPECT_EQ(mistakesIn(one + "\n" + one), "9" + second);
    EXPECT_EQ(mistakesIn(one + "\nLevel 2\n" + replaced(one, "#\n", "###\n")), "10" + second);
    EXPECT_EQ(mistakesIn(replaced(one + "\n" + one, "\n", "\n\n")), "17" + second);
}

TEST(Level, AWrongCharacterIsNotAlsoAGapAndIsNamedOnce) {
    EXPECT_EQ(mistakesIn(withLine(1, "###3####")), "1:4 \"3\" is not #, a space, . or *.\n");
    EXPECT_EQ(mistakesIn(withLine(2, "#0 0 0 #")),
              "2:2 \"0\" is not #, a space, . or *. The same goes for 2 other places.\n");
}

TEST(Level, ACharacterThatCannotBeShownIsNamedByItsCode) {
    const std::string unseen = " is a character that cannot be seen. Delete it.\n";
    EXPECT_EQ(mistakesIn(withLine(2, "#  \u200B    #")), "2:4 U+200B" + unseen);
    EXPECT_EQ(mistakesIn(withLine(2, "#  \uFEFF    #")), "2:4 U+FEFF" + unseen);
    EXPECT_EQ(mistakesIn(withLine(1, "\u200E########")), "1:1 U+200E" + unseen);
    EXPECT_EQ(mistakesIn(withLine(2, "#\x01     #")), "2:2 U+0001" + unseen);
    EXPECT_EQ(mistakesIn(withLine(2, "#\t#")), "2:2 a tab is not #, a space, . or *.\n");
    EXPECT_EQ(mistakesIn(withLine(2, "＃\u00A0 \xA0   ＃")),
              "2:4 the byte 0xA0 is not UTF-8. Save the file as UTF-8.\n");
    EXPECT_TRUE(holds(mistakesIn(withLine(2, "#  \uFFFD   #")), "2:4 U+FFFD stands for"));
    EXPECT_TRUE(
        holds(mistakesIn(replaced(sample("level-1.txt"), "#", "\xDB")), "0xDB is not UTF-8"));
}

TEST(Level, APictureThatIsTooSmallOrTooLargeIsRefused) {
    EXPECT_TRUE(holds(mistakesIn("####\n#  #\n####"), "1:1 a level has 4 to 1,000"));
    const std::string wall = std::string(1003, '#') + '\n';
    const LevelReading wide = readLevel(wall + "#\n#\n#\n#\n" + wall);
    EXPECT_TRUE(holds(wide.mistakes.at(0).problem, "4 to 1,000"));
    EXPECT_TRUE(wide.rows.empty()) << "short rows must not grow to any width";
}

TEST(Level, AFileOfAnotherKindIsToldApart) {
    EXPECT_EQ(mistakesIn(" \n"), "1:1 the file is empty.\n");
    EXPECT_TRUE(holds(mistakesIn("+----+\n|    |\n+----+\n"), "no picture with walls of #"));
    EXPECT_TRUE(holds(mistakesIn("{\\rtf1\n" + sample("level-1.txt")), "as plain text"));
    EXPECT_TRUE(holds(mistakesIn(replaced(std::string(2001, '\n'), "\n", "x\n")), "2,000 lines"));
}

TEST(Level, EveryMistakeIsFoundInOneReading) {
    EXPECT_EQ(mistakesIn("Title\n### ####\n#*#    #\n## oo  #\n#   @  #\n#  *    \n########\n"),
              "2:4 the outer wall has a gap.\n"
              "3:2 the head needs two free cells beside it, for the tail and a first move.\n"
              "4:4 \"o\" is not #, a space, . or *.\n"
              "6:4 there is a second *, and the snake has one head.\n"
              "6:8 the outer wall has a gap.\n");
}

TEST(Level, FoodNeverFallsWhereTheSnakeCannotGo) {
    const SharedBoard board = makeBoard(parseLevel(sample("level-1.txt")));
    EXPECT_EQ(board->playableCells().size(), 24U);
    for (Seed seed = 0; seed < 500; ++seed) {
        ASSERT_NE(classicGame(board, seed).round().food(), board->cellAt({6, 5}));
    }
}

TEST(Level, EveryBuiltInOneIsWhollyReachableAndSurvivesARecording) {
    for (const std::string_view name : levelNames()) {
        const Layout layout = drawnLevel(name).value_or(mazeLevel({28, 22}, 1));
        const Game game = classicGame(makeBoard(layout), 1);
        EXPECT_EQ(std::ssize(game.board().playableCells()) + std::ssize(layout.innerWalls),
                  layout.size.area());
        EXPECT_TRUE(layout.size.fitsIn({29, 22})) << name;
        EXPECT_EQ(layoutReadBackFrom(game), layout) << name;
    }
}

TEST(Level, ARecordingOfFormat1HoldsItsWallsAndWrap) {
    const Game game = parseRecording(sample("recording-1-level.txt"), programFeatures());
    EXPECT_TRUE(game.board().layout().wraps);
    EXPECT_EQ(game.board().layout().innerWalls, (std::vector<Point>{{2, 2}, {3, 2}}));
    EXPECT_EQ(recordingText(game), sample("recording-1-level.txt"));
}

}  // namespace
}  // namespace snake
