#include "shell/menu/menu.h"

#include "shell/settings.h"
#include "support/fake_host.h"
#include "support/helpers.h"
#include "support/saved_forms.h"

namespace snake {
namespace {

using Kind = Event::Kind;

TEST(Menu, ShowsEachRowWithItsCommandLine) {
    FakeHost host({80, 24});
    EXPECT_EQ(host.look().type("q").expectEnd().run("/menu"), 0);
    EXPECT_EQ(host.screen(0),
              "\n\n\n\n\n\n\n\n"
              "                  Continue         none yet\n"
              "                > Adventure        start here\n"
              "                  Classic\n"
              "                  More games\n"
              "                  Maze\n"
              "                  Watch\n"
              "                  Scores           none yet\n"
              "                  Settings, help\n"
              "\n"
              "                24 short stages in six lands. New here? Start with this.\n"
              "                snake /adventure\n"
              "                wasd move  Enter choose  q quit\n");
    EXPECT_EQ(host.output + host.errors, "");
}

TEST(Menu, TheFirstPageHasNineRowsAtMost) {
    const FakeHost host;
    std::ptrdiff_t rows = 1;  // the one that leads back to a game
    for (const Feature& feature : host.features) {
        rows += std::ranges::count(feature.menu, kFirstPage, &MenuEntry::page);
    }
    EXPECT_LE(rows, 9);
}

TEST(Menu, AnEntryStandsOnThePageThatItNames) {
    const auto more = [](Menu& menu) {
        return menu.opensShared("Extra", "", [](Menu& /*same*/) { return MenuPage{{{"Own"}}}; });
    };
    FakeHost host;
    host.features.push_back(
        {.menu = {{more, 1, kFirstPage},
                  {[](Menu& /*menu*/) { return MenuRow{"Late"}; }, 20, "Extra"}}});
    host.features.push_back(
        {.menu = {{[](Menu& /*menu*/) { return MenuRow{"Early"}; }, 10, "Extra"}}});
    host.look().choose("Extra").look().run("/menu");
    EXPECT_TRUE(host.shows(1, "Snake > Extra"));
    EXPECT_FALSE(host.shows(0, "Early"));
    EXPECT_LT(host.screen(1).find("Own"), host.screen(1).find("Early"));
    EXPECT_LT(host.screen(1).find("Early"), host.screen(1).find("Late"));
    EXPECT_TRUE(host.shows(1, "Late"));
}

// A player's file can give a row any label.
TEST(Menu, APageThatIsOnlyCalledLikeASharedOneGetsNoRows) {
    const auto alike = [](Menu& menu) {
        return menu.opens("Watch", "", [](Menu& /*same*/) { return MenuPage{{{"Own"}}}; });
    };
    FakeHost host;
    host.features.push_back({.menu = {{alike, 1, kMoreGames}}});
    host.choose("More games").choose("Watch").look().run("/menu");
    EXPECT_TRUE(host.shows(0, "Own"));
    EXPECT_FALSE(host.shows(0, "Tournament"));
}

TEST(Menu, PausesTheGameAndNeverWakes) {
    FakeHost host;
    host.wait(200ms).send(Kind::f1).then([&] { host.wakes = 0; }).wait(1h).look();
    host.then([&] { EXPECT_EQ(host.wakes, 0); }).send(Kind::escape).wait(1h).look();
    host.type("m").choose("Back").type("p").wait(100ms).look().type("q").run("/seed:1");
    EXPECT_TRUE(host.shows(0, "> Back"));
    EXPECT_TRUE(host.shows(1, "Paused"));
    EXPECT_EQ(host.head(1), (Point{5, 3}));
    EXPECT_EQ(host.head(2), (Point{6, 3}));
    EXPECT_EQ(host.output, "Score: 2\n");
}

TEST(Menu, IsNamedAtGameOver) {
    FakeHost host;
    host.wait(2s).look().run("/size:8x4 /seed:1");
    EXPECT_EQ(host.screen(0),
              "##########  Score: 3          +----------------------+\n"
              "#        #  Best: 3           | Game over. New best! |\n"
              "#        #  Game over         |                      |\n"
              "#     ***X                    |    You hit a wall    |\n"
              "#       @#  Size: 8x4         |       Score 3        |\n"
              "##########  Seed: 1           |   Your first score   |\n"
              "            Speed: 10         |                      |\n"
              "                              |  Try the Adventure,  |\n"
              "            r     restart     |     in the menu      |\n"
              "            Tab   look        |                      |\n"
              "            m     menu        |     Enter again      |\n"
              "            q     quit        |  v replay   f save   |\n"
              "                              |     m more games     |\n"
              "                              |     Tab new look     |\n"
              "                              |     Arrows steer     |\n"
              "                              |       F1 menu        |\n"
              "                              +----------------------+\n");
}

TEST(Menu, WhatItStartedReturnsToItsRow) {
    FakeHost host;
    host.type("m").choose("Watch").choose("Pilots").choose("bfs").look().type("q").look();
    host.send(Kind::escape).send(Kind::escape).look().type("m").look();
    EXPECT_EQ(host.send(Kind::escape).expectEnd().run(""), 0);
    EXPECT_TRUE(host.shows(0, "Pilot: bfs"));
    EXPECT_TRUE(host.shows(1, "> bfs"));
    EXPECT_TRUE(host.shows(1, "Score: 2"));
    EXPECT_TRUE(host.shows(2, "> Watch"));
    EXPECT_TRUE(host.shows(3, "> Watch")) << "with nothing behind it, m stays";
    EXPECT_EQ(host.consolesOpened, 1);
    EXPECT_EQ(host.output, "");
    EXPECT_EQ(host.windowHolds, 0);
}

TEST(Menu, QEndsAGameOfTheCommandLineFromThereToo) {
    FakeHost host;
    host.wait(500ms).type("m").choose("Scores").choose("All scores").type("qm").type("q");
    EXPECT_EQ(host.run("/size:8x4 /seed:1 /record:" + host.home / "game"), 0);
    EXPECT_EQ(host.output, "Score: 3\n");
    EXPECT_TRUE(holds(host.home.read("game"), "moves 5"));
    EXPECT_EQ(host.windowHolds, 0);
}

TEST(Menu, AStopEndsEverythingFromAnyDepth) {
    FakeHost host;
    host.choose("Classic").type("m").choose("Settings").choose("Help").send(Kind::stop).expectEnd();
    EXPECT_EQ(host.run("/menu"), 0);
}

TEST(Menu, PreviewsLevelsAndListsThePlayersOwn) {
    FakeHost host({80, 24});
    std::filesystem::create_directories(host.home.pathOf("data/levels"));
    host.home.write("data/levels/蛇 $pit.txt", sample("level-1.txt"));
    host.home.write("data/levels/Broken.txt", "#####\n#  ?#\n");
    host.choose("More games")
        .choose("Levels")
        .send(Kind::end)
        .type("www")
        .look()
        .type("w")
        .look()
        .type("\r")
        .look();
    host.choose("蛇 $pit.txt").look().run("/menu /look:classic");
    EXPECT_EQ(host.screen(0),
              " More games > Levels                             ########\n"
              "                                                 #      #\n"
              "   maze                                          #  ##  #\n"
              "   random                                        # **@  #\n"
              "   cross                                         #    ###\n"
              "   pillars                                       #    # #\n"
              "   rooms                                         ########\n"
              "   slalom\n"
              "   keep\n"
              "   pinwheel\n"
              "   islands\n"
              "   Broken.txt\n"
              " > 蛇 $pit.txt\n"
              "   Make your own\n"
              "   Change one\n"
              "   Check one\n"
              "\n"
              " Play this level of your own.\n"
              " snake /level:'蛇 $pit.txt'\n"
              "\n"
              " wasd move  Enter choose  Esc or m back\n");
    EXPECT_TRUE(host.shows(1, "line"));
    EXPECT_TRUE(host.shows(2, "> Broken.txt"));
    EXPECT_TRUE(host.shows(2, "line"));
    EXPECT_TRUE(host.shows(3, "Steer to start"));
    EXPECT_TRUE(host.shows(3, "Size: 6x5"));
}

TEST(Menu, ChecksALevelAndCountsAMaze) {
    FakeHost host({80, 40});
    host.choose("More games")
        .choose("Levels")
        .choose("Check one")
        .choose("pillars")
        .look()
        .type("qmmm");
    host.choose("Maze").choose("More").choose("Count").send(Kind::end).look().run(
        "/menu /speed:20");
    EXPECT_TRUE(host.shows(0, "Tour found"));
    EXPECT_TRUE(host.shows(1, "Dead ends"));
}

TEST(Menu, WrapsAVerdictButNotItsPicture) {
    FakeHost host({50, 40});
    std::filesystem::create_directories(host.home.pathOf("data/levels"));
    const std::string wall(62, '#');
    const std::string row = '#' + std::string(60, '.') + "#\n";
    host.home.write("data/levels/Long.txt", concat(wall, '\n', row, row, row, row, wall));
    host.choose("More games").choose("Levels").choose("Check one").choose("Long").look();
    host.run("/menu");
    EXPECT_TRUE(host.shows(0, "can always be won."));
    EXPECT_TRUE(host.shows(0, wall.substr(0, 50) + "\n\n"));
}

TEST(Menu, ALevelThatItListsIsFoundByItsNameWithAnyEnding) {
    for (const std::string file : {"pit.TXT", "pit.csv", "Pit.nsnake"}) {
        FakeHost host;
        std::filesystem::create_directories(host.home.pathOf("data/levels"));
        host.home.write("data/levels/" + file, sample("level-1.txt"));
        EXPECT_EQ(host.run("/check /level:pit"), 0) << host.errors;
        EXPECT_EQ(host.run("/check /level:" + plainForm(file)), 0) << host.errors;
        EXPECT_EQ(host.run("/check /level:pi"), 1);
    }
}

TEST(Menu, ALevelOfThePlayersOwnNeedsNoFolderOnTheCommandLine) {
    FakeHost host;
    std::filesystem::create_directories(host.home.pathOf("data/levels"));
    host.home.write("data/levels/pit.txt", sample("level-1.txt"));
    EXPECT_EQ(host.look().run("/level:pit"), 0);
    EXPECT_TRUE(host.shows(0, "Size: 6x5"));
}

TEST(Menu, ShowsAFinishedMazeInPlaceOfPrintingIt) {
    FakeHost host({80, 24});
    host.choose("Maze").choose("Solve").type("\r").look().type("\r").look().type("q").run(
        "/menu /look:classic");
    EXPECT_TRUE(host.shows(0, "*--*"));
    EXPECT_TRUE(host.shows(0, ".."));
    EXPECT_FALSE(host.shows(0, "><"));
    EXPECT_TRUE(host.shows(1, "> Solve"));
    EXPECT_EQ(host.output + host.errors, "");
}

TEST(Menu, MakesABookAndSaysWhereItIs) {
    FakeHost host({200, 24});
    host.choose("Maze").choose("Book").choose("Make the book").look();
    host.type("saasasds").type("d").choose("Make the book").look().type("q").run("/menu");
    const std::filesystem::path books = host.home.pathOf("data") / "books";
    EXPECT_TRUE(host.shows(0, "Saved 20 mazes and their answers in"));
    EXPECT_TRUE(host.shows(0, "mazes-1.pdf\"."));
    EXPECT_TRUE(holds(bytesOf(books / "mazes-1.pdf"), "/count:20 /size:8x6 /to:30x40 /seed:"));
    EXPECT_TRUE(host.shows(1, "mazes-2.pdf\"."));
    for (const char* part : {"/count:5 /size:5x5 /to:12x15", "612 792", "/algorithm:backtracker"}) {
        EXPECT_TRUE(holds(bytesOf(books / "mazes-2.pdf"), part));
    }
    EXPECT_EQ(host.output + host.errors, "");
}

TEST(Menu, MakesWorksheetsWithATitleAndTheAnswersApart) {
    FakeHost host({200, 24});
    host.choose("Maze").choose("Book").choose("Per page").choose("Answers").choose("Title");
    host.type("Quiz 3x\b งmÉ").look().type("\r").choose("Title").type("no\x1B");
    host.choose("Make the book").look().type("q").run("/menu");
    EXPECT_TRUE(host.shows(0, "Quiz 3 mÉ_"));
    EXPECT_TRUE(host.shows(0, "(U+0E07)"));
    const std::string mazes = host.home.read("data/books/mazes-1.pdf");
    EXPECT_TRUE(holds(mazes, "(Quiz 3 m\xC9)"));
    EXPECT_TRUE(holds(mazes, "/Count 10/"));
    EXPECT_FALSE(holds(mazes, "/seed:"));
    EXPECT_TRUE(holds(host.home.read("data/books/mazes-1-answers.pdf"), "/count:20"));
}

TEST(Menu, TheAlgorithmHoldsForEveryMaze) {
    FakeHost host({80, 24});
    host.choose("Maze")
        .choose("More")
        .choose("Algorithm")
        .look()
        .type("m")
        .choose("Watch")
        .look()
        .type("qm");
    host.choose("More games").choose("Levels").look().run("/menu");
    EXPECT_TRUE(host.shows(0, "> Algorithm   backtracker"));
    EXPECT_TRUE(host.shows(1, "backtracker"));
    EXPECT_TRUE(host.shows(1, "stack"));
    EXPECT_TRUE(host.shows(2, "/level:maze /algorithm:backtracker"));
}

TEST(Menu, ALongPageScrolls) {
    FakeHost host({80, 10});
    host.send(Kind::end).type("\r").send(Kind::end).type("\r").look().send(Kind::end).look().run(
        "/menu");
    EXPECT_TRUE(host.shows(0, "Usage: snake"));
    EXPECT_TRUE(host.shows(0, "More below"));
    EXPECT_TRUE(host.shows(1, "Exit codes"));
    EXPECT_FALSE(host.shows(1, "More below"));
}

TEST(Menu, SaysWhenThereIsNothingToContinueOrReplay) {
    FakeHost host;
    host.choose("Continue")
        .look()
        .choose("Watch")
        .choose("Your last")
        .look()
        .type("q")
        .run("/menu");
    EXPECT_TRUE(host.shows(0, "There is no game to continue."));
    EXPECT_TRUE(host.shows(1, "There is no last game to replay yet."));
    EXPECT_EQ(host.errors, "");
}

TEST(Menu, ReplaysTheGameThatItWasOpenedOver) {
    FakeHost host;
    host.wait(2s)
        .look()
        .type("m")
        .choose("Watch")
        .choose("Your last")
        .type("\r")
        .look()
        .run("/size:8x4 /seed:1");
    EXPECT_EQ(host.map(1), host.map(0));
    host.output.clear();
    EXPECT_EQ(host.run("/replay /print"), 0);
    EXPECT_TRUE(host.output.ends_with("Score: 3\n"));
}

TEST(Menu, SurvivesAnyKeysInAnyWindow) {
    for (Seed seed = 0; seed < 6; ++seed) {
        FakeHost host;
        Random random(seed);
        for (int keys = 0; keys < 150; ++keys) {
            const auto key = static_cast<std::size_t>(random.below(9));
            host.type(std::string_view("wsssad\r\rm").substr(key, 1)).wait(1ms);
            if (random.below(5) == 0) {
                host.resize({1 + random.below(90), 1 + random.below(30)});
            }
        }
        EXPECT_EQ(host.run("/menu"), 0) << seed << host.errors;
    }
}

TEST(Settings, KeysAndLooksChangeTheGameBeneathAndAreRemembered) {
    FakeHost host;
    host.type("m")
        .choose("Settings")
        .choose("Square")
        .choose("Colour")
        .choose("Lines")
        .choose("Keys");
    host.type("Zqz").look().type("sé").type("mm").look().run("/size:8x4 /seed:1");
    host.look().run("/size:8x4 /seed:1");
    EXPECT_TRUE(host.shows(0, "That key is taken"));
    for (const std::size_t look : {1U, 2U}) {
        EXPECT_TRUE(host.shows(look, "#   ──>"));
        EXPECT_TRUE(host.shows(look, "zqsé  steer"));
        EXPECT_EQ(host.seen.at(look).at({0, 0}), Glyph{'#'});
    }
    EXPECT_EQ(host.home.read("data/settings.txt"),
              toText(parseSettings(sample("settings-1.txt")).contents));
}

void storeSettings(const FakeHost& host, const std::string& bytes) {
    std::filesystem::create_directory(host.home.pathOf("data"));
    host.home.write("data/settings.txt", bytes);
}

TEST(Settings, ASwitchOverridesThemAndIsNotRemembered) {
    FakeHost host;
    storeSettings(host, sample("settings-1.txt"));
    host.look()
        .type("m")
        .choose("Settings")
        .choose("Lines")
        .run("/size:8x4 /wide:no /mono:no /keys:ijkl /seed:1");
    EXPECT_TRUE(host.shows(0, "# ─>"));
    EXPECT_TRUE(host.shows(0, "ijkl  steer"));
    EXPECT_EQ(host.seen[0].at({0, 0}).colour, kYellow);
    EXPECT_TRUE(holds(host.home.read("data/settings.txt"),
                      "size classic\nwrap no\nwide yes\nlines no\nkeys zqsé\ncolour no\n"));
}

TEST(Settings, NeverChangeWhatIsPrinted) {
    for (const std::string& settings : {sample("settings-1.txt"), std::string("nonsense")}) {
        FakeHost plain;
        FakeHost host;
        storeSettings(host, settings);
        const std::string command =
            "/print /replay:" + host.home.write("game", sample("recording-1.txt"));
        plain.run(command);
        host.run(command);
        EXPECT_EQ(host.output, plain.output);
        EXPECT_EQ(host.errors, "");
    }
}

TEST(Settings, Format1ReadsHoweverItWasSaved) {
    const Settings expected{.keys = U"zqsé", .wide = true, .lines = true, .colour = false};
    for (const std::string& form : savedForms(sample("settings-1.txt"))) {
        const Parsed parsed = parseSettings(form);
        EXPECT_TRUE(parsed.damage.empty()) << printable(form);
        EXPECT_EQ(parsed.contents, expected) << printable(form);
    }
    for (const char32_t* keys :
         {U" asd", U"was ", U"wa\u00A0d", U"\u00A0as ", U"=#;/", U"\"a \u00A7"}) {
        EXPECT_TRUE(parseSettings(toText(Settings{.keys = keys})).contents.keys == keys);
    }
}

TEST(Settings, AreReadAsPeopleTypeThemOrTheCauseIsNamed) {
    for (const char* line : {"wide=yes", "wide = on", "Wide: True", "wide true # mine",
                             "# a note\n; another\n// a third\nwide yes"}) {
        const Parsed parsed = parseSettings(concat("snake-settings 1\n", line, "\ncolor no\n"));
        EXPECT_TRUE(parsed.damage.empty()) << line;
        EXPECT_TRUE(parsed.contents.wide) << line;
        EXPECT_FALSE(parsed.contents.colour) << line;
    }
    EXPECT_TRUE(parseSettings("keys was\u00A0").contents.keys == U"was\u00A0");
    EXPECT_TRUE(holds(parseSettings("wide maybe").damage, "line 1: for wide, give yes or no"));
    EXPECT_TRUE(holds(parseSettings("\nwdie yes").damage, "line 2: \"wdie\" is not look, "));
}

TEST(Menu, AModeThatFailsAsItIsLeftDoesNotStopTheNext) {
    FakeHost host;
    host.type("m").choose("Classic").type("p").look().type("q").look();
    EXPECT_EQ(host.run("/maze /size:10x10 /speed:2 /out:" + host.home / "m.txt"), 0);
    EXPECT_TRUE(host.shows(0, "Size: 29x29"));
    EXPECT_TRUE(host.shows(0, "Speed: 10"));
    EXPECT_TRUE(host.shows(1, "not written"));
}

TEST(Menu, ChecksTheMazeThatItShowsThoughTheWindowIsNarrow) {
    FakeHost host({80, 32});
    host.choose("Settings")
        .choose("Square")
        .type("m")
        .choose("More games")
        .choose("Levels")
        .choose("Check one")
        .look()
        .run("/menu");
    host.run("/check /level:maze");
    host.output.erase(0, host.output.find('#'));
    for (const std::string& row : wrapped(host.output.substr(0, host.output.find("\n\n")), 100)) {
        EXPECT_TRUE(holds(replaced(host.screen(0), "@", " "), replaced(row, "o", "*"))) << row;
    }
}

TEST(Settings, ADamagedFileIsNamedAndKeptAndANewerOneIsLeftAlone) {
    FakeHost host;
    const std::string damaged = "snake-settings 1\nkeys ww\nwide yes\n";
    storeSettings(host, damaged);
    host.choose("Settings").choose("Colour").run("/menu");
    EXPECT_TRUE(holds(host.errors, "settings.txt\" is damaged at line 2"));
    EXPECT_TRUE(holds(host.errors, "settings-damaged-1.txt"));
    EXPECT_EQ(host.home.read("data/settings-damaged-1.txt"), damaged);
    EXPECT_TRUE(
        holds(host.home.read("data/settings.txt"), "wide yes\nlines no\nkeys wasd\ncolour no"));

    storeSettings(host, damaged + "speed 15 (fast)\n");
    host.run("/menu");
    EXPECT_TRUE(holds(host.errors, "settings-damaged-2.txt"));
    EXPECT_EQ(host.home.read("data/settings-damaged-2.txt"), damaged + "speed 15 (fast)\n");

    storeSettings(host, "snake-settings 99\n");
    host.choose("Settings").choose("Colour").look().run("/menu");
    EXPECT_TRUE(host.shows(0, "not remembered"));
    EXPECT_EQ(host.home.read("data/settings.txt"), "snake-settings 99\n");
}

TEST(Settings, SpeedSizeAndWrapHoldFromTheNextRestartAndTomorrow) {
    FakeHost host({80, 24});
    host.type("m")
        .choose("Settings")
        .type("saasdd")
        .choose("Wrap")
        .look()
        .type("mm")
        .look()
        .type("rp")
        .look()
        .run("");
    host.type("p").look().run("");
    host.type("p").look().run("/speed:fast /size:8x8 /wrap:no");
    EXPECT_TRUE(host.shows(0, "6 slow"));
    EXPECT_TRUE(host.shows(0, "10x10"));
    EXPECT_TRUE(host.shows(1, "Size: 22x22"));
    EXPECT_TRUE(host.shows(1, "Speed: 10"));
    for (const std::size_t look : {2U, 3U}) {
        EXPECT_TRUE(host.shows(look, "#..........#"));
        EXPECT_TRUE(host.shows(look, "Speed: 6"));
    }
    EXPECT_TRUE(host.shows(4, "##########  "));
    EXPECT_TRUE(host.shows(4, "Speed: 15"));
    host.run("/bench /games:1 /auto:cycle");
    EXPECT_TRUE(holds(host.output, "Size: 29x29"));
}

TEST(Settings, SayWhenASizeWillNotFitAndTheGameStillStarts) {
    FakeHost host({120, 30});
    storeSettings(host, "size 60x25\nwide yes\n");
    host.choose("Settings").look().type("m").choose("Classic").type("p").look().run("/menu");
    EXPECT_EQ(host.type("p").look().run(""), 0);
    EXPECT_TRUE(host.shows(0, "60x25: will not fit"));
    EXPECT_TRUE(host.shows(1, "Size: 28x28"));
    EXPECT_TRUE(host.shows(2, "Size: 28x28"));
}

TEST(Settings, Format2ReadsHoweverItWasSavedAndCanStartInTheMenu) {
    for (const std::string& form : savedForms(sample("settings-2.txt"))) {
        EXPECT_EQ(toText(parseSettings(form).contents), sample("settings-2.txt"));
    }
    FakeHost host;
    storeSettings(host, sample("settings-2.txt"));
    host.look().run("");
    host.look().run("/classic");
    EXPECT_TRUE(host.shows(0, "> Adventure"));
    EXPECT_TRUE(host.shows(1, "Best: -"));
}

TEST(Menu, ARecordOnAnotherBoardIsStillToBeSeen) {
    FakeHost host({200, 50});
    storeSettings(host, "");
    host.home.write("data/scores.txt", "snake-scores 1\n28x28 10 classic 6 2026-12-25 1\n");
    host.look().type("m").look().run("/look:classic");
    EXPECT_TRUE(host.shows(0, "6 on 28x28"));
    EXPECT_TRUE(host.shows(1, "best 6 on 28x28"));
    EXPECT_EQ(host.colourOf(1, "Continue"), kPlain);  // some schemes show grey as the background
}

TEST(Menu, ClassicWaitsForASteeringKey) {
    FakeHost host;
    host.choose("Classic").wait(1min).look().type("d").wait(100ms).look().run("/menu");
    EXPECT_TRUE(host.shows(0, "Steer to start"));
    EXPECT_EQ(host.head(1), (Point{4, 3}));
}

}  // namespace
}  // namespace snake
