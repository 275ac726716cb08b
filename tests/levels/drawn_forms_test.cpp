// Levels as people draw them, save them and paste them.

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "base/random.h"
#include "levels/level.h"
#include "support/fake_host.h"
#include "support/helpers.h"
#include "support/saved_forms.h"

namespace snake {
namespace {

using Rows = std::vector<std::string>;

const Rows kYard{"########", "#      #", "#  ##  #", "#  *   #",
                 "#    ###", "#    # #", "########"};
const Rows kRound{"  ####", " #    #", "#      #", "#  *   #", "#      #", " #    #", "  ####"};
const Rows kDiamond{"    #",    "   # #",  "  #   #", " #     #", "#   *   #",
                    " #     #", "  #   #", "   # #",  "    #"};
const Rows kHorseshoe{"####   ####", "#  #   #  #", "#  #   #  #", "#  #####  #",
                      "#  *      #", "#         #", "###########"};

// One way to write a picture down.
struct Form {
    std::string before{};
    std::string between{};
    std::string after{};
    std::string wall = "#";
    std::string floor = " ";
    std::string quote{};

    std::string cells(const std::string& row) const {
        std::string text = before;
        for (std::size_t x = 0; x < row.size(); ++x) {
            const std::string other = row[x] == ' ' ? floor : std::string(1, row[x]);
            text += concat(x == 0 ? "" : between, quote, row[x] == '#' ? wall : other, quote);
        }
        return text;
    }

    std::string operator()(const Rows& rows) const {
        std::string text;
        for (std::string row : rows) {
            if (!after.empty()) {
                row.resize(
                    std::ranges::max(rows, {}, [](const auto& each) { return each.size(); }).size(),
                    ' ');
            }
            text += cells(row) + after + '\n';
        }
        return text;
    }
};

const Form kPlainForm;
const std::vector<Form> kForms{
    {},
    {.floor = "."},
    {.between = ",", .floor = ""},
    {.between = ";", .floor = ""},
    {.between = "\t", .floor = ""},
    {.between = ", "},
    {.between = ",", .floor = "", .quote = "\""},
    {.before = ";;", .between = ";", .after = ";;", .floor = ""},
    {.before = "12,", .between = ",", .after = ",,\"a note, too\"", .floor = ""},
    {.between = " "},
    {.before = " ", .between = " ", .floor = "."},
    {.before = "> "},
    {.before = ">> ", .between = " "},
    {.before = "> ", .between = ",", .floor = ""},
    {.before = "    \"", .after = "\","},
    {.after = "      Level #3"},
    {.wall = "█"},
    {.wall = "▓", .floor = "░"},
    {.between = " ", .wall = "■", .floor = "□"},
    {.between = ";", .wall = "█", .floor = ""},
    {.wall = "⬛\uFE0F", .floor = "⬜"},
};

std::string mistakeList(const std::string& file) {
    std::string list;
    for (const auto& [line, column, problem] : readLevel(file).mistakes) {
        list += concat(line, ':', column, ' ', problem, '\n');
    }
    return list;
}

// The picture that the file gives, or else its mistakes.
std::string loaded(const std::string& file) {
    const LevelReading level = readLevel(file);
    return level.mistakes.empty() ? replaced(kPlainForm(pictureOf(level.layout)), ".", " ")
                                  : mistakeList(file);
}

Rows withCell(Rows rows, std::size_t x, std::size_t y, char cell) {
    rows.at(y).at(x) = cell;
    return rows;
}

TEST(DrawnForms, EveryFormGivesTheSameBoard) {
    ASSERT_EQ(loaded(kPlainForm(kYard)), kPlainForm(kYard));
    for (const Form& form : kForms) {
        for (const Rows& rows : {kYard, kRound, kDiamond, kHorseshoe}) {
            const std::string file = "My level\n\n" + form(rows) + "\nHave fun!\n";
            EXPECT_EQ(loaded(file), loaded(kPlainForm(rows))) << file;
        }
    }
}

TEST(DrawnForms, ASpreadsheetLoadsHoweverItWasSaved) {
    const std::string table = Form{.between = ";", .floor = ""}(kYard);
    for (const std::string& file : savedForms("sep=;\nMy level;;;\n;;;\n" + table + ";;;\n")) {
        EXPECT_EQ(loaded(file), kPlainForm(kYard)) << printable(file);
    }
}

TEST(DrawnForms, WallsMayBeLines) {
    EXPECT_EQ(loaded("┌──────┐\n│      │\n│  ══  │\n│  *   │\n│    ┌─┤\n│    │ │\n└────┴─┘\n"),
              kPlainForm(kYard));
}

TEST(DrawnForms, ABannerOfBlocksIsStillATitle) {
    EXPECT_EQ(loaded("████████████\n" + kPlainForm(kYard)), kPlainForm(kYard));
}

TEST(DrawnForms, WhatLiesOutsideAClosedWallIsWall) {
    EXPECT_EQ(loaded(kPlainForm(kRound)),
              "########\n##    ##\n#      #\n#  *   #\n#      #\n##    ##\n########\n");
    EXPECT_EQ(loaded(kPlainForm(kHorseshoe)), replaced(kPlainForm(kHorseshoe), "#   #", "#####"));
    EXPECT_EQ(pictureOf(parseLevel(kPlainForm(kDiamond))).at(1), "####.####");
    EXPECT_EQ(loaded("######\n # *  #\n  #    #\n  #    #\n #    #\n######\n######\n"),
              "########\n## *  ##\n###    #\n###    #\n##    ##\n########\n########\n");
}

TEST(DrawnForms, ARowMayBeOneShortButNotTwo) {
    Rows rows = kYard;
    rows.front().pop_back();
    EXPECT_EQ(loaded(kPlainForm(rows)), kPlainForm(kYard));
    rows.at(3) = "#  *  #";
    EXPECT_EQ(loaded(kPlainForm(rows)), kPlainForm(withCell(kYard, 6, 3, '#')));
    rows.at(3) = "#  * #";
    EXPECT_EQ(loaded(kPlainForm(rows)), "4:8 the outer wall has a gap.\n");
}

TEST(DrawnForms, AGapIsOneMistakeAtItsPlace) {
    struct Gap {
        Rows rows;
        std::size_t x = 0;
        std::size_t y = 0;
    };
    for (const auto& [rows, x, y] :
         {Gap{kYard, 3, 0}, Gap{kYard, 0, 3}, Gap{kRound, 1, 1}, Gap{kRound, 7, 3},
          Gap{kDiamond, 2, 2}, Gap{kHorseshoe, 5, 3}, Gap{kHorseshoe, 3, 2}}) {
        for (const Form& form : kForms) {
            // A dot keeps the cell's column in a table.
            const std::string file = "Title\n" + form(withCell(rows, x, y, '.'));
            const std::u32string line = charactersOf(form.cells(rows[y].substr(0, x) + '*'));
            EXPECT_EQ(loaded(file),
                      concat(y + 2, ':', line.rfind('*') + 1, " the outer wall has a gap.\n"))
                << file;
        }
    }
}

TEST(DrawnForms, AGapInOneOfTwoRoomsIsNotFilledIn) {
    EXPECT_EQ(loaded("#########\n# * #   #\n#   #\n#   #   #\n#   #   #\n#########\n"),
              "3:9 the outer wall has a gap.\n");
    EXPECT_EQ(loaded("######\n# *  #\n#    #\n######\n#    #\n#    #\n"),
              "6:2 the outer wall has a gap.\n");
}

TEST(DrawnForms, ARowWithOneWallLeftIsNotDropped) {
    EXPECT_EQ(loaded(kPlainForm(withCell(kDiamond, 8, 4, ' '))), "5:8 the outer wall has a gap.\n");
    EXPECT_TRUE(holds(loaded(replaced(kPlainForm(kDiamond), "*   #", "")), "has a gap"));
}

TEST(DrawnForms, OtherMistakesHaveOneMessage) {
    const Form table{.between = ",", .floor = ""};
    EXPECT_EQ(loaded(table(withCell(kYard, 2, 1, 'x'))), "2:4 \"x\" is not #, a space, . or *.\n");
    EXPECT_EQ(loaded(replaced(table(kYard), "*", "##")),
              "4:6 this character has no cell of its own.\n");
    EXPECT_EQ(loaded(Form{.between = ",", .floor = "0"}(kYard)),
              "2:3 \"0\" is not #, a space, . or *. The same goes for 7 other places.\n");
    EXPECT_EQ(loaded(kPlainForm(withCell(kRound, 0, 0, '@'))),
              "1:1 @ is outside the wall, or the wall has a gap.\n");
    Rows two = kYard;
    for (std::string& row : two) {
        row += "  " + replaced(row, "*", " ");
    }
    EXPECT_EQ(loaded(kPlainForm(two)),
              "1:11 a second picture starts here, and a file holds one level.\n");
}

TEST(DrawnForms, StarsAreASnakeAndAnAtSignBesideItIsFood) {
    const auto headOf = [](const std::string& second, const std::string& third) {
        return parseLevel(kPlainForm({"#######", "#     #", second, third, "#     #", "#######"}))
            .head;
    };
    EXPECT_EQ(headOf("#***  #", "#    @#"), (Point{3, 2}));
    EXPECT_EQ(headOf("# *** #", "#   * #"), (Point{4, 3}));
    EXPECT_EQ(headOf("# *  @#", "#@    #"), (Point{2, 2}));
    EXPECT_EQ(headOf("#     #", "#    @#"), (Point{5, 3}));
    EXPECT_EQ(headOf("# 1** #", "#  oo2#"), (Point{2, 2}));
    EXPECT_EQ(
        loaded(kPlainForm({"#######", "#**   #", "#     #", "#  ***#", "#     #", "#######"})),
        "4:4 there is a second *, and the snake has one head.\n");
}

TEST(DrawnForms, TheGamesOwnScreenIsALevel) {
    for (const std::string switches :
         {"", " /wide", " /wrap", " /wrap /wide", " /lines", " /lines /wide"}) {
        for (const std::string& file :
             {kPlainForm(kHorseshoe),
              Form{}({"######", "# *  #", "#    #", "#    #", "#    #", "######"})}) {
            FakeHost host;
            ASSERT_EQ(host.look().run(concat("/look:classic /seed:1 /level:",
                                             host.home.write("level.txt", file), switches)),
                      0);
            ASSERT_TRUE(host.shows(0, "Score") && host.shows(0, "@"));
            EXPECT_EQ(loaded(host.screen(0)), loaded(file)) << host.screen(0);
        }
    }
}

TEST(DrawnForms, TheBoxThatEndsAGameIsOneMistake) {
    FakeHost host;
    ASSERT_EQ(host.type("d").wait(10s).look().run("/look:classic /seed:1 /size:29x20"), 0);
    const std::string mistakes = mistakeList(host.screen(0));
    EXPECT_TRUE(holds(mistakes, "a message covers the board")) << host.screen(0);
    EXPECT_EQ(std::ranges::count(mistakes, '\n'), 1);
}

TEST(DrawnForms, CheckNamesPlacesInTheFileAndWritesAPlainPicture) {
    const Rows rooms{" #########",  "#**  #    #", "#      @  #",
                     "#    #    #", "#    #    #", " #########"};
    FakeHost host;
    const std::string file = host.home.write("level.txt", "Title\n" + Form{"> ", " "}(rooms));
    EXPECT_EQ(host.run(concat("/check /level:", file, " /out:", host.home / "new.txt")), 0);
    EXPECT_TRUE(host.output.starts_with("The level is ready to play.\n")) << host.output;
    EXPECT_TRUE(holds(host.output, "the head, at line 3, column 7;"));
    EXPECT_TRUE(holds(host.output, ", column 13\n\nSaved")) << host.output;
    const std::string mended = host.home.read("new.txt");
    EXPECT_TRUE(mended.starts_with("###########\n# *  ")) << mended;
    EXPECT_EQ(loaded(mended), mended);
}

TEST(DrawnForms, AnyDamagedFormIsALevelOrHasAMistakeInTheFile) {
    Random random(1);
    const auto below = [&](std::size_t count) {
        return static_cast<std::size_t>(random.below(static_cast<int>(count)));
    };
    for (int trial = 0; trial < 1000; ++trial) {
        std::string file = kForms[below(kForms.size())](trial % 2 == 0 ? kYard : kDiamond);
        for (int edits = 0; edits < 3; ++edits) {
            const std::size_t at = below(file.size());
            const std::size_t count = below(3);
            const std::string cells = "# *@12o:,;\t\n\">";
            file.replace(at, count, 1, cells[below(cells.size())]);
        }
        const LevelReading level = readLevel(file);
        for (const LevelMistake& mistake : level.mistakes) {
            ASSERT_LE(mistake.line, std::ranges::count(file, '\n') + 1) << file;
            ASSERT_GE(mistake.column, 1) << file;
        }
        if (level.mistakes.empty()) {
            ASSERT_EQ(parseLevel(kPlainForm(pictureOf(level.layout))), level.layout) << file;
        }
    }
}

}  // namespace
}  // namespace snake
