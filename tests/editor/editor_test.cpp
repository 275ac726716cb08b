#include <algorithm>
#include <chrono>
#include <filesystem>
#include <string>
#include <utility>
#include <vector>

#include "editor/drawing_file.h"
#include "editor/tools.h"
#include "levels/level.h"
#include "support/fake_host.h"
#include "support/helpers.h"
#include "support/pixels.h"
#include "support/saved_forms.h"

namespace snake {
namespace {

// The cursor starts in the fifth column and row.
constexpr std::string_view kEditSmall = "/edit /size:8x6 /look:classic";
constexpr std::string_view kBlankSmall =
    "##########\n"
    "#        #\n"
    "#        #\n"
    "#  *     #\n"
    "#        #\n"
    "#        #\n"
    "#        #\n"
    "##########\n";

std::string savedLevel(const FakeHost& host) {
    return host.home.read("data/levels/level-1.txt");
}

// Enough for the check, and for the drawing to be kept.
FakeHost& settle(FakeHost& host) {
    return host.wait(1s);
}

TEST(Editor, DrawsWithEveryToolByKeys) {
    FakeHost host;
    host.type(" a  ");                      // a wall, and another that is erased again
    host.type("2aaas ddd ");                // a line
    host.type("3ddwwwww ddss ");            // a box
    host.type("7aaaaaaaww dddddddsssss ");  // a portal
    host.type("6aa 5aaaawwww v").run(kEditSmall);
    EXPECT_EQ(savedLevel(host),
              "##########\n"
              "#A    ####\n"
              "# 1   # ##\n"
              "#     ####\n"
              "#        #\n"
              "#    #   #\n"
              "##### 2 A#\n"
              "##########\n");
    EXPECT_TRUE(holds(host.output, "level-1.txt"));
}

TEST(Editor, DrawsWithTheMouseWhichIsOnOnlyThere) {
    FakeHost host;
    const auto expectMouse = [&](bool isOn) {
        return [&host, isOn] { EXPECT_EQ(host.reportsMouse, isOn); };
    };
    host.then(expectMouse(true)).drag({1, 1}, {70, 1}).drag({2, 1}, {3, 1}, true);
    host.drag({14, 7}, {14, 7}).drag({6, 4}, {8, 6});          // "filled box" in the panel
    host.type("2").drag({1, 6}, {1, 6}).drag({3, 6}, {3, 6});  // two clicks
    host.drag({40, 30}, {4, 4}).type("vp").then(expectMouse(false));
    host.type("q").then(expectMouse(true)).type("m").then(expectMouse(false)).type("m");
    host.then(expectMouse(true)).run(kEditSmall);
    EXPECT_FALSE(host.reportsMouse);
    EXPECT_EQ(savedLevel(host),
              "##########\n"
              "##  ######\n"
              "#        #\n"
              "#  *     #\n"
              "#     ####\n"
              "#     ####\n"
              "####  ####\n"
              "##########\n");
}

TEST(Editor, TheMouseHitsTheCellUnderItInEveryLook) {
    for (const auto& [abilities, switches] : {std::pair(kTrueColour, ""),
                                              {kSixteenColours, ""},
                                              {kSpacesOnly, ""},
                                              {kTrueColour, " /mono /wide"}}) {
        for (const Size window : {Size{120, 30}, Size{50, 12}}) {
            FakeHost host(window);
            host.abilities = abilities;
            const std::string file =
                host.home.write("a.txt", replaced(std::string(kBlankSmall), "*     #", "*  A A#"));
            const std::string command = concat("/edit:", file, switches);
            host.look().run(command);
            const std::u32string screen = charactersOf(host.screen(0));
            const std::u32string before = screen.substr(0, screen.find('A'));
            const Point place{static_cast<int>(before.size() - before.rfind('\n') - 1),
                              static_cast<int>(std::ranges::count(before, U'\n'))};
            host.drag(place, place, true).type(" v").run(command);
            EXPECT_EQ(host.home.read("a.txt"),
                      replaced(std::string(kBlankSmall), "*     #", "*  #  #"))
                << host.screen(0);
        }
    }
}

TEST(Editor, MirrorsInFourWays) {
    const auto images = [](Mirror mirror) {
        return mirrored(std::vector<Point>{{2, 1}}, mirror, {8, 6});
    };
    EXPECT_EQ(images(Mirror::sideways), (std::vector<Point>{{2, 1}, {7, 1}}));
    EXPECT_EQ(images(Mirror::upright), (std::vector<Point>{{2, 1}, {2, 6}}));
    EXPECT_EQ(images(Mirror::halfTurn), (std::vector<Point>{{2, 1}, {7, 6}}));
    FakeHost host;
    host.type("iiidd v").look().run(kEditSmall);
    EXPECT_TRUE(host.shows(0, "mirror four ways"));
    EXPECT_EQ(parseLevel(savedLevel(host)).innerWalls,
              (std::vector<Point>{{2, 2}, {7, 2}, {2, 5}, {7, 5}}));
}

TEST(Editor, UndoesAndRedoesStrokesSizesAndTitles) {
    FakeHost host;
    host.drag({1, 1}, {8, 1})
        .type("z5x4\rtYard\ruuu")
        .look()
        .type("u")
        .look()
        .type("rrrv")
        .run(kEditSmall);
    EXPECT_EQ(host.screen(0).find("Not saved"), std::string::npos);
    EXPECT_TRUE(host.shows(1, "There is nothing to undo."));
    EXPECT_EQ(host.home.read("data/levels/yard-1.txt"),
              "Yard\n#######\n#######\n#     #\n#  *  #\n#     #\n#######\n");
}

TEST(Editor, MarksSealedCellsAsYouDraw) {
    FakeHost host;
    settle(host).look().type("2").drag({6, 1}, {6, 6});
    settle(host).look().run(kEditSmall);
    EXPECT_TRUE(host.shows(0, "Ready to play, and it can surely be won.\n"));
    EXPECT_TRUE(host.shows(1, "#  *  #~~#"));
    EXPECT_TRUE(host.shows(1, "~ 12 sealed cells."));
}

TEST(Editor, MendingMakesItSureAndCanBeUndone) {
    FakeHost host;
    settle(host.drag({2, 2}, {2, 2}).drag({4, 4}, {4, 4})).look();
    settle(host.type("f")).look();
    settle(host.type("f")).look();
    settle(host.type("u")).look().run(kEditSmall);
    EXPECT_TRUE(host.shows(0, "Ready to play, but not sure to be won"));
    EXPECT_TRUE(host.shows(1, "it can surely be won"));
    EXPECT_TRUE(host.shows(1, "Mended 2 cells"));
    EXPECT_TRUE(host.shows(2, "There is nothing to mend."));
    EXPECT_EQ(host.screen(3), host.screen(0));
}

TEST(Editor, NeverWaitsForTheCheckAndSleepsAfterIt) {
    FakeHost stuck;
    stuck.isDiskStuck = true;
    settle(stuck).type(" f").wait(1s).type("d ").look().run(kEditSmall);
    EXPECT_TRUE(stuck.shows(0, "#    ##  #"));
    EXPECT_TRUE(stuck.shows(0, "Checking..."));

    FakeHost host;
    settle(host.type(" ")).then([&] { host.wakes = 0; }).wait(1h).run(kEditSmall);
    EXPECT_EQ(host.wakes, 1);
}

TEST(Editor, AChangeCancelsTheCheckOnItsThread) {
    FakeHost host;
    host.hasThreads = true;
    for (int stroke = 0; stroke < 20; ++stroke) {
        host.type("dd f").wait(100ms);
    }
    host.type("v").run("/edit /size:60x60");
    EXPECT_GE(parseLevel(savedLevel(host)).innerWalls.size(), 1U);
}

TEST(Editor, AStartWithoutRoomIsNeitherPlayedNorSaved) {
    FakeHost host;
    settle(host.type("3").drag({2, 2}, {4, 4}).type("p")).look().type("v").look().run(kEditSmall);
    EXPECT_TRUE(host.shows(0, "Not ready: the start * needs two free cells beside it."));
    EXPECT_TRUE(host.shows(1, "The start * needs two free cells beside it."));
    EXPECT_EQ(savedLevel(host), "");
}

TEST(Editor, PlayingAndTheAutopilotComeBackAndLeaveNoScore) {
    FakeHost host;
    host.type("dd p").look().type("d").wait(200ms).type("\x1B").look();
    host.type("o").wait(10min).look().type("\x1B").look().type("q").expectEnd();
    host.run(concat(kEditSmall, " /seed:1"));
    EXPECT_TRUE(host.shows(0, "Esc back to edit"));
    EXPECT_TRUE(host.shows(0, "Steer to start"));
    EXPECT_TRUE(host.shows(1, "#      # #"));
    EXPECT_TRUE(host.shows(2, "Board filled"));
    EXPECT_TRUE(host.shows(3, "Enter explains keys"));

    // With this seed, the snake eats on its way down.
    FakeHost eater;
    eater.type("pd").wait(1500ms).type("s").wait(500ms).look().run(
        "/edit /size:4x4 /wrap /look:classic /seed:3");
    EXPECT_EQ(eater.screen(0).find("Score: 2"), std::string::npos) << eater.screen(0);
    EXPECT_EQ(eater.home.read("data/scores.txt") + eater.home.read("data/kept-games.txt"), "");
    EXPECT_EQ(eater.home.read("data/last-game.txt"), "");
}

TEST(Editor, AnotherChoiceInTheMenuLeavesItEvenFromAGame) {
    FakeHost host;
    host.type(" pm").choose("Classic").look().run(kEditSmall);
    EXPECT_TRUE(host.shows(0, "Size: 29x29"));
    EXPECT_TRUE(holds(host.home.read("data/kept-games.txt"), "mode drawing"));
}

TEST(Editor, EnterListsAllThatItCanDoEvenIfAKeySteers) {
    FakeHost host;
    host.type("\r").look().choose("Size").type("5x4\r\r").choose("Save").type("\r").choose("Quit");
    host.expectEnd().run(concat(kEditSmall, " /keys:zqsd"));
    EXPECT_TRUE(host.shows(0, "Draws walls cell by cell"));
    EXPECT_EQ(parseLevel(savedLevel(host)).size, (Size{5, 4}));
}

TEST(Editor, TheKeyForSoundIsALetterInATitle) {
    FakeHost host;
    host.hasSpeaker = true;
    host.type("tb\r").look().run(kEditSmall);
    EXPECT_TRUE(host.screen(0).starts_with("########## b\n"));
    EXPECT_EQ(host.home.read("data/settings.txt"), "");
}

TEST(Editor, OpensFromTheMenuNewOrOnALevel) {
    FakeHost host({80, 24});
    host.choose("More games").choose("Levels").choose("Make your own");
    settle(host).look().type("q").choose("Change one").choose("pinwheel").type("v").run("/menu");
    EXPECT_TRUE(host.shows(0, "28x20"));
    EXPECT_TRUE(host.shows(0, "q quit\n"));
    EXPECT_TRUE(host.shows(0, "Del or the right button erases."));
    EXPECT_EQ(parseLevel(savedLevel(host)).portals.size(), 4U);
}

TEST(EditorFile, ABareNameIsALevelOfTheLevelsFolder) {
    FakeHost host;
    host.type("v").run("/edit:yard /size:8x6");
    EXPECT_EQ(host.home.read("data/levels/yard.txt"), kBlankSmall);
    EXPECT_EQ(host.run("/edit:yard /size:9x9"), 2);
}

TEST(EditorFile, KeepsTheTitleAndTheNotes) {
    const std::string picture(kBlankSmall);
    const auto saved = [&](const std::string& old, const std::string& title) {
        return levelText(Drawing(parseLevel(old), title), old);
    };
    const std::string noted = "; first\n## Yard ##\nBy Ann\n\n" + picture + "\nGood luck\n";
    EXPECT_EQ(saved(noted, "Yard"), noted);
    EXPECT_EQ(saved(noted, "Pit"), replaced(noted, "Yard", "Pit"));
    EXPECT_EQ(saved(noted, ""), replaced(noted, "## Yard ##", "Title: "));
    EXPECT_EQ(saved(replaced(noted, "\n", "\r\n"), "Yard"), replaced(noted, "\n", "\r\n"));
    EXPECT_EQ(saved(picture, "C#"), "Title: C#\n" + picture);
    EXPECT_EQ(saved(picture, "42"), "Title: 42\n" + picture);
    EXPECT_EQ(saved(replaced(picture, "*     #\n", "*     # <- start\n; between\n"), ""),
              picture + "; <- start\n; between\n");
    for (const std::string& form : savedForms(noted)) {
        EXPECT_TRUE(holds(saved(form, "Yard"), "Ann"));
    }
}

TEST(EditorFile, NeverOverwritesWhatIsNoLevel) {
    FakeHost host;
    const std::string letter = host.home.write("letter.txt", "Dear Ann\n");
    EXPECT_EQ(host.run("/edit:" + letter), 1);
    EXPECT_TRUE(holds(host.errors, "is no level, and is left alone"));
    EXPECT_EQ(host.run("/edit:" + host.home.name()), 1);
    std::filesystem::create_directories(host.home.pathOf("data"));
    EXPECT_EQ(host.run("/edit:" + host.home / "data/scores.txt"), 2);

    for (const std::string& meanwhile :
         {std::string("Dear Ann\n"), sample("level-1.txt"), concat("A new title\n", kBlankSmall)}) {
        FakeHost other;
        const std::string file = other.home.write("a.txt", std::string(kBlankSmall));
        other.then([&] { other.home.write("a.txt", meanwhile); })
            .type(" v")
            .look()
            .run("/edit:" + file);
        EXPECT_EQ(other.home.read("a.txt"), meanwhile);
        EXPECT_TRUE(other.shows(0, "Saved among your levels"));
        EXPECT_EQ(parseLevel(savedLevel(other)).innerWalls.size(), 1U);
    }
}

TEST(EditorFile, LeavesARecordingOrAProgramWithAPictureAlone) {
    FakeHost host;
    EXPECT_EQ(host.run("/edit:" + host.home.write("game.txt", sample("recording-1-level.txt"))), 1);
    EXPECT_TRUE(holds(host.errors, "is a recording, and is left alone."));

    const std::string program = "rows = [\n    \"" +
                                replaced(std::string(trimmed(kBlankSmall)), "\n", "\",\n    \"") +
                                "\",\n]\n";
    host.type(" v").look().run("/edit:" + host.home.write("rows.py", program));
    EXPECT_EQ(host.home.read("rows.py"), program);
    EXPECT_TRUE(host.shows(0, "Saved among your levels"));
}

TEST(Editor, AsksAgainAfterAWrongSizeAndSaysWhatASmallerOneLoses) {
    FakeHost host({120, 40});
    host.type("z3x3\r").look().type("8x8\r").look().run("/edit:islands /look:classic");
    EXPECT_TRUE(host.shows(0, "Give a size such as"));
    EXPECT_TRUE(host.shows(1, "no longer fits"));
}

TEST(EditorFile, AKeptDrawingSaysIfItsFileHasChanged) {
    FakeHost host;
    host.home.write("yard.txt", "######\n# *  #\n#    #\n#    #\n#    #\n######\n");
    const std::string edit = "/edit:" + host.home / "yard.txt";
    host.type("ss ").run(edit);
    host.look().run(edit);
    EXPECT_TRUE(host.shows(0, "Only Del under Continue drops it."));
    host.home.write("yard.txt", "#######\n# *   #\n#     #\n#     #\n#     #\n#######\n");
    host.look().run(edit);
    host.look().run("/resume");
    EXPECT_TRUE(host.shows(1, "Its file has changed since"));
    EXPECT_TRUE(host.shows(2, "Its file has changed since"));
}

TEST(EditorFile, ADrawingSurvivesAKillAndGoesOnceItIsSaved) {
    FakeHost killed;
    std::string atKill;
    killed.type("tYard #2\r7 dd 6w ");
    settle(killed).then([&] { atKill = killed.home.read("data/kept-games.txt"); }).run(kEditSmall);
    EXPECT_EQ(atKill, sample("kept-games-2-drawing.txt"));

    for (const std::string_view command : {"/resume", "/edit"}) {
        FakeHost host;
        std::filesystem::create_directories(host.home.pathOf("data"));
        host.home.write("data/kept-games.txt", atKill);
        host.look().type("v").run(command);
        EXPECT_TRUE(host.shows(0, "the drawing that you left unsaved"));
        const LevelReading level = readLevel(host.home.read("data/levels/yard-2.txt"));
        EXPECT_EQ(level.title.text, "Yard #2");
        EXPECT_EQ(level.layout.secondHead, (Point{7, 4}));
        EXPECT_EQ(level.layout.portals.size(), 1U);
        EXPECT_EQ(host.home.read("data/kept-games.txt"), "");
    }
}

TEST(EditorFile, AFilesUnsavedDrawingComesBackWithThatFileOnly) {
    FakeHost host;
    const std::string named = host.home.write("Yard.txt", std::string(kBlankSmall));
    host.type(" ").send(Event::Kind::stop).run("/edit:" + named);
    EXPECT_TRUE(holds(host.output, "It waits under Continue"));
    host.look().run("/edit");
    EXPECT_EQ(host.screen(0).find("unsaved"), std::string::npos);
    host.type("v").run("/edit:" + named);
    EXPECT_EQ(parseLevel(host.home.read("Yard.txt")).innerWalls, (std::vector<Point>{{5, 5}}));
}

TEST(EditorFile, UndoNeverDropsTheDrawingThatWasKept) {
    for (const std::string_view command : {"/resume", "/edit"}) {
        FakeHost host;
        host.type(" d ").run(kEditSmall);
        const std::string kept = host.home.read("data/kept-games.txt");
        ASSERT_TRUE(holds(kept, "x....xx..x"));
        settle(host.type("s uuu")).look().run(command);
        EXPECT_TRUE(host.shows(0, "There is nothing to undo."));
        EXPECT_EQ(host.home.read("data/kept-games.txt"), kept);
    }
}

TEST(EditorFile, ContinueTellsDrawingsApartByTitleOrFileOrWalls) {
    FakeHost host;
    host.type("tYard\r").run(kEditSmall);
    host.type(" ").run("/edit:pit /size:9x7");
    host.type(" d ").run(kEditSmall);
    host.choose("Continue").look().run("/menu");
    for (const char* summary : {"8x6, Yard", "9x7, pit.txt", "8x6, 2 walls"}) {
        EXPECT_TRUE(host.shows(0, summary));
    }
}

TEST(Editor, TheListOfKeysTakesTheKeysThatItShows) {
    FakeHost host;
    host.type("\r2 dd \rv\rq").expectEnd().run(kEditSmall);
    EXPECT_EQ(parseLevel(savedLevel(host)).innerWalls,
              (std::vector<Point>{{5, 5}, {6, 5}, {7, 5}}));
}

TEST(Drawing, AfterAnyStrokesItIsKeptAndSavedAsItIs) {
    Random random(1);
    Drawing drawing(Layout{.size = {9, 7}}, "Any");
    int saved = 0;
    for (int count = 0; count < 1000; ++count) {
        const auto anyPoint = [&] {
            return drawing.nearestInside({random.below(13), random.below(13)});
        };
        if (count % 20 == 0) {
            drawing.resize({4 + random.below(9), 4 + random.below(9)});
        }
        try {
            drawing = afterStroke(drawing,
                                  {static_cast<EditAction>(random.below(7)), anyPoint(), anyPoint(),
                                   random.below(2) == 0, static_cast<Mirror>(random.below(5))});
        } catch (const Failure&) {
            continue;
        }
        ASSERT_EQ(readKeptDrawing(keptLinesOf({drawing})).drawing, drawing);
        if (drawing.problem().empty()) {
            ++saved;
            ASSERT_EQ(Drawing(parseLevel(levelText(drawing, "")), "Any"), drawing);
        }
    }
    EXPECT_GT(saved, 300);
}

}  // namespace
}  // namespace snake
