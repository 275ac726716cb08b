#include <algorithm>
#include <filesystem>
#include <gsl/util>
#include <string>
#include <string_view>

#include "levels/built_in_levels.h"
#include "levels/level_report.h"
#include "support/fake_host.h"
#include "support/helpers.h"
#include "support/saved_forms.h"

namespace snake {
namespace {

std::string lastLineOf(const std::string& text) {
    return text.substr(text.rfind('\n', text.size() - 2) + 1);
}

std::string checked(const std::string& picture, const std::string& switches = "") {
    FakeHost host;
    host.hasConsole = false;
    EXPECT_EQ(host.run("/check /level:" + host.home.write("level.txt", picture) + switches), 0);
    EXPECT_EQ(host.errors, "");
    return host.output;
}

TEST(Check, ListsEveryMistakeAndFails) {
    FakeHost host;
    const std::string file =
        host.home.write("level.txt", "Title\n### ##\n# x  #\n#    #\n#     \n#    #\n######");
    EXPECT_EQ(host.run("/check /level:" + file), 1);
    EXPECT_EQ(host.output,
              "line 2, column 4: the outer wall has a gap.\n"
              "line 3, column 3: \"x\" is not #, a space, . or *.\n"
              "line 5, column 6: the outer wall has a gap.\n");
    EXPECT_TRUE(holds(host.errors, "has 3 mistakes."));
}

TEST(Check, SaysSoWhenThereAreTooManyMistakesToList) {
    FakeHost host;
    const std::string wall = std::string(102, '#') + '\n';
    const std::string rows =
        replaced(std::string(11, '\n'), "\n", '#' + std::string(100, '@') + "#\n");
    EXPECT_EQ(host.run("/check /level:" + host.home.write("level.txt", wall + rows + wall)), 1);
    EXPECT_EQ(std::ranges::count(host.output, '\n'), 1000);
    EXPECT_TRUE(holds(host.errors, "more than 1,000 mistakes"));
}

TEST(Check, NeedsALevelThatIsThere) {
    EXPECT_EQ(FakeHost().run("/check"), 2);
    EXPECT_EQ(FakeHost().run("/check /level:rooms /auto"), 2);
    EXPECT_EQ(FakeHost().run("/check /level:missing.txt"), 1);
}

TEST(Check, MarksSealedAreasAndDeadEnds) {
    EXPECT_EQ(checked("Title\n"
                      "  ########\n"
                      "  # *    #\n"
                      "  #    ###\n"
                      "  #    # #\n"
                      "  #    # #\n"
                      "  ########\n"),
              "The level is ready to play.\n"
              "It is 6x4, on lines 2 to 7. A full board is 16 cells.\n"
              "\n"
              "########\n"
              "#o*  xx#\n"
              "#    ###\n"
              "#    #~#\n"
              "#    #~#\n"
              "########\n"
              "\n"
              "*  the head, at line 3, column 5; o is the tail\n"
              "~  2 cells sealed off, with no food\n"
              "     at line 5, column 9\n"
              "x  2 cells in dead ends, with no food\n"
              "     at line 3, column 8\n"
              "\n"
              "Tour found: one loop visits all 16 cells, so the level can always be won.\n");
}

TEST(Check, NamesAndMarksTheOnlyDoor) {
    const std::string rooms = "########\n#*  #  #\n#      #\n#   #  #\n#   #  #\n########";
    const std::string report = checked(rooms);
    EXPECT_TRUE(lastLineOf(report).starts_with("No tour: the cell at line 3, column ")) << report;
    EXPECT_TRUE(holds(report, "is the only way between two parts"));
    EXPECT_TRUE(holds(report.substr(report.find('#') + 18, 8), "?"));
    EXPECT_FALSE(holds(checked(rooms, " /wrap"), "only way"));
}

TEST(Check, AnOddFloorHasNoTourYetCanBeWon) {
    const std::string verdict =
        lastLineOf(checked("#######\n" + replaced("\n\n\n\n\n", "\n", "#     #\n") + "#######"));
    EXPECT_TRUE(verdict.starts_with("No tour: "));
    EXPECT_TRUE(holds(verdict, "13 cells of one colour and 12 of the other"));
    EXPECT_TRUE(holds(verdict, "can still always be won"));
}

TEST(Check, AFloorWithNoLoopHasNoTour) {
    EXPECT_TRUE(lastLineOf(checked("######\n# *  #\n#### #\n#### #\n#    #\n######"))
                    .starts_with("No tour: the floor has no loop"));
}

TEST(Check, WithNeitherATourNorAProofItDoesNotGuess) {
    const TourVerdict verdict{.circuit = {.cells = {7, 8, 14, 13}}};
    EXPECT_EQ(lastLineOf(levelReport(Board({.size = {4, 4}}), {}, verdict, true)),
              "Unknown: no tour was found, and no proof that there is none. The longest loop found "
              "has 4 of the 16 cells.\n");
}

const std::string kTwoRooms =
    "###########\n#*   #    #\n#         #\n#    #    #\n#    #    #\n###########\n";

TEST(Check, MarksWhatTheLongestLoopLeavesOut) {
    const std::string report = checked(kTwoRooms);
    EXPECT_TRUE(holds(report, "!  17 cells left out by the longest loop found\n"));
    EXPECT_TRUE(holds(report, "!!!!"));
}

TEST(Check, OutWritesALevelWithATourAndShowsTheChanges) {
    FakeHost host;
    const std::string level = host.home.write("level.txt", "Title\n" + kTwoRooms);
    EXPECT_EQ(host.run("/check /level:" + level + " /out:" + host.home.write("new.txt", "")), 0);
    EXPECT_TRUE(holds(host.output, "-  wall removed at line "));
    EXPECT_TRUE(
        holds(lastLineOf(host.output), "with 1 cell changed. Its tour visits all 34 cells."));
    EXPECT_TRUE(lastLineOf(checked(host.home.read("new.txt"))).starts_with("Tour found"));
    EXPECT_EQ(host.home.read("level.txt"), "Title\n" + kTwoRooms);

    EXPECT_EQ(host.run("/check /level:" + host.home / "new.txt" + " /out:" + host.home / "same"),
              0);
    EXPECT_EQ(host.home.read("same"), host.home.read("new.txt"));
}

TEST(Check, OutReplacesOnlyAnEmptyFile) {
    FakeHost host;
    const std::string level = host.home.write("level.txt", kTwoRooms);
    for (const std::string& out :
         {level, host.home.write("other.txt", kTwoRooms), host.home / "a.pdf"}) {
        EXPECT_EQ(host.run(concat("/check /level:", level, " /out:", out)), 2) << out;
    }
    EXPECT_EQ(host.home.read("level.txt"), kTwoRooms);
    EXPECT_EQ(host.home.read("other.txt"), kTwoRooms);
    EXPECT_EQ(
        host.run("/check /level:" + host.home.write("bad.txt", "x") + " /out:" + host.home / "new"),
        1);
    EXPECT_EQ(host.home.fileCount(), 3);
}

TEST(Check, SaysIfTheTwoStartsAreApart) {
    const std::string report = checked("#######\n#1 # 2#\n#  #  #\n#  #  #\n#  #  #\n#######");
    EXPECT_TRUE(holds(report, "2  the second head in a duel, at line 2, column 6\n     but walls"));
}

TEST(Check, ABuiltInLevelComesBeforeAFileOfItsName) {
    const TempFolder folder;
    const std::filesystem::path before = std::filesystem::current_path();
    const auto goBack = gsl::finally([&] { std::filesystem::current_path(before); });
    std::filesystem::current_path(folder.path());
    for (const std::string_view name : levelNames()) {
        folder.write(std::string(name), "no level");
        EXPECT_EQ(FakeHost().run(concat("/check /seed:1 /level:", name)), 0) << name;
        EXPECT_EQ(FakeHost().run(concat("/check /seed:1 /level:./", name)), 1) << name;
    }
}

TEST(Check, JudgesTheBuiltInLevels) {
    for (const std::string_view name : levelNames()) {
        FakeHost host;
        EXPECT_EQ(host.run("/check /level:" + std::string(name)), 0);
        EXPECT_TRUE(
            lastLineOf(host.output)
                .starts_with(name == "rooms" || name == "islands" ? "No tour" : "Tour found"))
            << host.output;
    }
}

TEST(LevelsMenu, ListsNumberedFilesInTheOrderOfTheirNumbers) {
    FakeHost host;
    std::filesystem::create_directories(host.home.pathOf("data/levels"));
    const std::vector<std::string> names{"level2", "Level9", "level10", "level10b", "level100"};
    for (const std::string& name : names) {
        host.home.write("data/levels/" + name + ".txt", sample("level-1.txt"));
    }
    host.choose("More games").choose("Levels").look().run("/menu");
    std::size_t last = 0;
    for (const std::string& name : names) {
        ASSERT_TRUE(host.shows(0, name));
        EXPECT_GT(host.screen(0).find(name), last) << name;
        last = host.screen(0).find(name);
    }
}

}  // namespace
}  // namespace snake
