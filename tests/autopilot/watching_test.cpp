// /auto, /bench, /record and /replay, through the whole program.

#include "support/fake_host.h"
#include "support/helpers.h"
#include "support/saved_forms.h"

namespace snake {
namespace {

TEST(Auto, PlaysAt20MovesASecondAndShowsHowItGoes) {
    FakeHost host;
    host.wait(1s).look().type("p").wait(1s).type("nn").look().type("r").look();
    host.type(std::string(20, '+')).wait(1s).look().run("/auto /size:6x6 /seed:1");
    EXPECT_TRUE(host.shows(0, "Pilot: planner"));
    EXPECT_TRUE(host.shows(0, "Moves: 20\n"));
    EXPECT_TRUE(host.shows(1, "Paused"));
    EXPECT_TRUE(host.shows(1, "Moves: 22\n"));
    EXPECT_TRUE(host.shows(2, "Length: 2\n"));
    EXPECT_TRUE(host.shows(2, "Full: 5%"));
    EXPECT_TRUE(host.shows(3, "Board filled"));
    EXPECT_TRUE(host.shows(3, "Full: 100%"));
    EXPECT_EQ(host.output, "Score: 36\n");
}

TEST(Auto, SaysWhenThePilotCirclesOrIsTrapped) {
    FakeHost host;
    host.wait(1s).look().run("/auto:bfs /size:13x13 /speed:100000 /seed:1");
    host.wait(1s).look().run("/auto:BFS /size:13x13 /speed:100000 /seed:2");
    EXPECT_TRUE(host.shows(0, "It is circling"));
    EXPECT_TRUE(host.shows(1, "Game over"));
    EXPECT_TRUE(host.shows(1, "No safe move"));
}

TEST(Auto, ThePlannerPlaysEveryLevelButHasAGuaranteeOnlyWithATour) {
    FakeHost host;
    host.wait(1s).look().run("/auto /level:pillars");
    host.wait(1s).look().run("/auto /level:rooms");
    host.wait(1s).look().run("/auto:planner /level:rooms");
    EXPECT_TRUE(host.shows(0, "Pilot: planner"));
    EXPECT_FALSE(host.shows(0, "No guarantee"));
    EXPECT_TRUE(host.shows(1, "Pilot: planner"));
    EXPECT_TRUE(host.shows(1, "No guarantee"));
    EXPECT_TRUE(host.shows(2, "No guarantee"));
    EXPECT_EQ(host.run("/auto:cycle /level:rooms"), 2);
    EXPECT_TRUE(holds(host.errors, "cycle needs a tour of the level, and none was found"));
}

TEST(Auto, AnUnknownPilotIsRefusedWithTheNamesOfAll) {
    FakeHost host;
    EXPECT_EQ(host.run("/auto:mender /level:rooms"), 2);
    EXPECT_TRUE(holds(host.errors, "the pilot may be planner, bfs, cycle or forager"));
}

TEST(Auto, TheBenchSaysWhenThereIsNoGuarantee) {
    FakeHost host;
    host.home.write("level.txt", "######\n#   ##\n#  * #\n#    #\n##   #\n######\n");
    const std::string bench = "/bench /games:1 /level:" + host.home / "level.txt";
    host.run(bench);
    host.run(bench + " /json");
    host.run("/bench /games:1 /size:4x4 /json");
    EXPECT_TRUE(holds(host.output, "\nNo guarantee: no tour of this level was found.\n"));
    EXPECT_TRUE(holds(host.output, "\"guaranteed\": false\n}\n{"));
    EXPECT_TRUE(host.output.ends_with("\"guaranteed\": true\n}\n"));
}

TEST(Auto, TheForagerPlaysWhereNoPlanHoldsAndSaysWhy) {
    FakeHost host;
    host.wait(1s).look().run("/auto /twist:walls,dark");
    host.wait(1s).look().run("/auto /foods:3 /twist:faster,dark");
    EXPECT_TRUE(host.shows(0, "Pilot: forager"));
    EXPECT_TRUE(host.shows(0, "No guarantee: no"));
    EXPECT_TRUE(host.shows(1, "Pilot: planner"));
    EXPECT_FALSE(host.shows(1, "No guarantee"));
    host.run("/bench /games:1 /size:8x8 /twist:walls,dark,flip");
    EXPECT_TRUE(holds(host.output, "\nNo guarantee: no plan holds with flip or walls.\n"));
    for (const std::string pilot : {"planner", "cycle", "bfs"}) {
        EXPECT_EQ(host.run("/twist:poison /auto:" + pilot), 2);
        EXPECT_TRUE(holds(host.errors, pilot + " cannot play this game: no plan holds with poison. "
                                               "forager can, with no guarantee."));
    }
}

// The move that the manual works through.
TEST(Auto, VShowsTheRouteAndTheStreets) {
    FakeHost host;
    host.type("p" + std::string(50, 'n')).look().type("v").look().type("v").look();
    host.type("vr").look().run("/auto /size:6x6 /seed:13 /wide /mono");
    EXPECT_TRUE(host.shows(1, "# o o o o o o #"));
    EXPECT_TRUE(host.shows(1, "# o <v^<<v@ o #"));
    EXPECT_TRUE(host.shows(1, "# * v>>^v>>^* #"));
    EXPECT_TRUE(host.shows(0, "show plan"));
    EXPECT_TRUE(host.shows(3, "hide plan"));
    EXPECT_EQ(host.screen(2), host.screen(0));
}

TEST(Auto, VShowsTheRouteOfBfsToo) {
    FakeHost host;
    host.type("pv").look().run("/auto:bfs /size:12x12 /seed:1");
    const std::string map = host.map(0);
    EXPECT_GT(std::ranges::count(map, 'o'), 0) << map;
    EXPECT_EQ(map.find_first_of("<>^v"), std::string::npos);
}

TEST(Auto, ABoardLargerThanTheWindowScrollsWithTheHead) {
    FakeHost host({40, 12});
    for (int look = 0; look < 20; ++look) {
        host.wait(1s).look();
    }
    EXPECT_EQ(host.run("/auto /size:100x100 /seed:1"), 0);
    for (std::size_t look = 0; look < 20; ++look) {
        EXPECT_LT(host.head(look).x, 22);
    }
}

TEST(Replay, ShowsAPersonsGameThatWasQuitEarly) {
    const TempFolder folder;
    const std::string file = folder / "游戏.txt";
    FakeHost host;
    host.wait(400ms).type("s").wait(100ms).look().type("q").run("/size:8x6 /seed:1 /record:" +
                                                                file);
    host.type("pn.").look().type("p").wait(1h).look().run("/replay:" + file);
    EXPECT_EQ(host.head(1), (Point{5, 3}));
    EXPECT_EQ(host.map(2), host.map(0));
    EXPECT_TRUE(host.shows(2, "End of recording"));
    EXPECT_EQ(folder.fileCount(), 1);

    FakeHost printer;
    printer.hasConsole = false;
    EXPECT_EQ(printer.run("/print /replay:" + file), 0);
    EXPECT_EQ(printer.output, host.map(0) + host.output.substr(0, host.output.find('\n') + 1));
}

TEST(Replay, OfABenchIsItsFirstGame) {
    const TempFolder folder;
    FakeHost host;
    host.hasConsole = false;
    EXPECT_EQ(host.run("/bench /games:3 /size:4x4 /seed:7 /record:" + folder / "first"), 0);
    EXPECT_TRUE(holds(folder.read("first"), "size 4x4\nseed 7\n"));
    host.output.clear();
    host.run("/print /replay:" + folder / "first");
    EXPECT_EQ(host.output, "######\n#****#\n#****#\n#****#\n#****#\n######\nScore: 16\n");
}

TEST(Record, ARestartThatEatsNothingDoesNotReplaceTheGame) {
    FakeHost host;
    host.wait(1h).type("rq").run("/auto /size:4x4 /record:" + host.home / "game");
    host.run("/print /replay:" + host.home / "game");
    EXPECT_TRUE(host.output.ends_with("Score: 16\n"));
}

TEST(Record, AGameThatAteNothingReplacesNoFile) {
    FakeHost host;
    const std::string file = host.home.write("best.txt", sample("recording-1.txt"));
    EXPECT_EQ(host.type("q").run("/level:rooms /record:" + file), 0);
    EXPECT_EQ(host.type("q").run("/auto /record:" + file), 0);
    EXPECT_EQ(host.home.read("best.txt"), sample("recording-1.txt"));
    host.type("q").run("/record:" + host.home / "new.txt");
    EXPECT_TRUE(holds(host.home.read("new.txt"), "moves 0"));
}

TEST(Record, ReplacesOnlyARecordingAndOutOnlyAMaze) {
    FakeHost host;
    const std::string essay =
        host.home.write("essay", "* My best game\n" + sample("recording-1.txt"));
    for (const std::string command :
         {"/bench /games:1 /size:4x4 /record:", "/maze /size:2x2 /out:"}) {
        EXPECT_EQ(host.run(command + essay), 2);
        const std::string empty = host.home.write("empty", "");
        EXPECT_EQ(host.run(command + empty), 0);
        EXPECT_EQ(host.run(command + empty), 0);
    }
    EXPECT_TRUE(holds(host.errors, "is not a recording"));
    EXPECT_TRUE(holds(host.errors, "is not a maze"));
    EXPECT_TRUE(host.home.read("essay").starts_with("* My"));
}

TEST(Record, ReplacesNoRecordingThatHoldsNotes) {
    const std::string plain = sample("recording-1.txt");
    const std::string farDown = plain + std::string(10'000, '\n') + "; my best\n";
    for (const std::string& noted :
         {plain + "# my best\n", replaced(plain, "\nfood", " // lucky\nfood"), farDown}) {
        FakeHost host;
        const std::string file = host.home.write("game", noted);
        EXPECT_EQ(host.run("/bench /games:1 /size:4x4 /record:" + file), 2);
        EXPECT_EQ(host.run("/size:8x4 /record:" + file), 2);
        EXPECT_TRUE(holds(host.errors, "holds notes, which would be lost")) << host.errors;
        EXPECT_EQ(host.home.read("game"), noted);
    }
}

TEST(Record, TakesTheWallsOfALevelForNoNotes) {
    FakeHost host;
    const std::string command = "/bench /games:1 /level:pillars /record:" + host.home / "game";
    EXPECT_EQ(host.run(command), 0);
    EXPECT_TRUE(holds(host.home.read("game"), "level ###"));
    EXPECT_EQ(host.run(command), 0) << host.errors;
}

TEST(Record, AndTheLastGameAreSavedWhenTheGameEnds) {
    FakeHost host;
    host.wait(2s).then([&] {
        EXPECT_TRUE(holds(host.home.read("game"), "moves 6"));
        EXPECT_TRUE(holds(host.home.read("data/last-game.txt"), "moves 6"));
    });
    host.look().run("/size:8x4 /seed:1 /record:" + host.home / "game");
    EXPECT_TRUE(host.shows(0, "Game over"));
}

TEST(Record, ClearsAwayWhatAKilledSnakeLeftLongAgo) {
    FakeHost host;
    for (const char* name : {"snake-1.tmp", "snake-notes.tmp"}) {
        host.home.write(name, "x");
        std::filesystem::last_write_time(host.home.pathOf(name),
                                         std::filesystem::file_time_type::clock::now() - 1h);
    }
    host.home.write("snake-2.tmp", "x");
    host.run("/bench /size:4x4 /games:1 /record:" + host.home / "game");
    EXPECT_FALSE(isThere(host.home / "snake-1.tmp"));
    EXPECT_EQ(host.home.fileCount(), 3);
}

TEST(Auto, QAnswersWhileATourIsSought) {
    std::string disc;
    for (int y = -51; y <= 51; ++y) {
        for (int x = -51; x <= 51; ++x) {
            disc += x * x + y * y < 50 * 50 ? ' ' : '#';
        }
        disc += '\n';
    }
    FakeHost host;
    host.typeAhead("q");
    EXPECT_EQ(host.run("/auto /level:" + host.home.write("disc", disc)), 0);
    EXPECT_EQ(host.output, "") << "no game began";
}

TEST(Record, IsSavedEvenIfTheResultsCannotBePrinted) {
    FakeHost host;
    host.outputFails = true;
    EXPECT_EQ(host.run("/bench /size:4x4 /games:1 /record:" + host.home / "game"), 1);
    EXPECT_TRUE(holds(host.home.read("game"), "size 4x4"));
}

TEST(Bench, QuotesALevelsNameForTheShell) {
    EXPECT_EQ(quotedFor(Shell::cmd, "a $HOME %PATH%.txt"), R"("a $HOME "^%"PATH"^%".txt")");
    EXPECT_EQ(quotedFor(Shell::posix, "it's $HOME %PATH%.txt"), R"('it'\''s $HOME %PATH%.txt')");
    EXPECT_EQ(quotedFor(Shell::posix, "it's"), R"("it's")");
    FakeHost host;
    host.run("/bench /auto:bfs /games:20 /level:" +
             host.home.write("$HOME.txt", sample("level-1.txt")));
    EXPECT_TRUE(holds(host.output, "$HOME.txt' /seed:"));
}

TEST(Bench, SaysHowToWatchAGameThatWasNotWon) {
    FakeHost host;
    host.run("/bench /auto:bfs /size:13x13 /games:1");
    EXPECT_TRUE(holds(host.output, "Watch one: snake /auto:bfs /size:13x13 /seed:1\n"));
}

TEST(Record, AnUnwritablePathIsReportedBeforeTheGame) {
    const TempFolder folder;
    for (const std::string& file :
         {folder / "no/such/folder", folder / ".", folder / std::string(300, 'x')}) {
        FakeHost host;
        EXPECT_EQ(host.run("/record:" + file), 1);
        EXPECT_TRUE(holds(host.errors, "cannot write"));
        EXPECT_EQ(host.clears, 0);
    }
    EXPECT_EQ(folder.fileCount(), 0);
}

TEST(Replay, ANameThatLacksItsEndingIsPointedOut) {
    FakeHost host;
    host.home.write("game.txt", sample("recording-1.txt"));
    EXPECT_EQ(host.run("/replay:" + host.home / "game"), 1);
    EXPECT_TRUE(holds(host.errors, ", but there is "));
    EXPECT_TRUE(holds(host.errors, "game.txt"));
}

TEST(Replay, ABadFileIsNamedWithItsLine) {
    const TempFolder folder;
    FakeHost host;
    EXPECT_EQ(host.run("/replay:" + folder.write("bad.txt", "snake-recording 1\nsize 1x1\n")), 1);
    EXPECT_TRUE(holds(host.errors, "bad.txt\", line 2: "));
    EXPECT_EQ(host.run("/replay:" + folder / "missing.txt"), 1);
    EXPECT_TRUE(
        holds(host.errors, "missing.txt\": " + wordsFor(std::errc::no_such_file_or_directory)));
}

}  // namespace
}  // namespace snake
