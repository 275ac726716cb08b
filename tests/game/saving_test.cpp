// What becomes of a save that fails, and of what a person has written in the program's files.

#include <filesystem>
#include <string>
#include <thread>

#include "files/data_folder.h"
#include "game/stored/autosave.h"
#include "support/fake_host.h"
#include "support/helpers.h"
#include "support/saved_forms.h"

namespace snake {
namespace {

TEST(Saving, ASaveThatAnotherWindowHoldsUpIsMadeDuringThePause) {
    for (const DataFolder::File file : {DataFolder::File::scores, DataFolder::File::keptGames}) {
        FakeHost host;
        host.hasThreads = true;
        const DataFolder folder(host);
        OwnedStream lock = folder.lock(file, Patience::none);
        const auto waitFor = [&](DataFolder::File awaited) {
            for (int looks = 0; looks < 3000 && !folder.has(awaited); ++looks) {
                std::this_thread::sleep_for(10ms);
            }
            EXPECT_TRUE(folder.has(awaited));
        };
        host.wait(500ms).type("p").then([&] {
            waitFor(DataFolder::File::lastGame);
            std::this_thread::sleep_for(100ms);
            EXPECT_FALSE(folder.has(file));
            lock.reset();
            waitFor(file);
        });
        host.run("/size:8x4 /seed:1");
        EXPECT_EQ(host.errors, "");
    }
}

TEST(Saving, OneWarningNamesAllThatWasNotSaved) {
    FakeHost host;
    host.variables["SNAKE_DATA_DIR"] = host.home.write("a-file", "") + "/below";
    Game twin = stagesGame(1);
    pilotUntil(twin, [&] { return twin.roundWinner().has_value(); });
    for (const char letter : movesOf(twin)) {
        host.type(std::string(1, letter)).wait(Duration(1s) / twin.rules().speedFor(kClassicSpeed));
    }
    host.run("/stages /seed:1");
    EXPECT_TRUE(holds(host.errors,
                      "could not save the score, the stars, the game to continue, the best game or "
                      "the replay: "));
    EXPECT_EQ(std::ranges::count(host.errors, '\n'), 1);
}

TEST(Notes, InTheSettingsStayWhereTheyWere) {
    FakeHost host;
    makeFolder(host.home / "data");
    host.home.write("data/settings.txt",
                    "# Ann's\r\nsnake-settings 2\r\n; 我的笔记\r\nlook classic\r\n"
                    "speed 12 # not too fast\r\n// the end");
    host.type("\t\t\t").run("/size:8x4 /seed:1");
    EXPECT_EQ(host.errors, "");
    const std::string text = host.home.read("data/settings.txt");
    EXPECT_TRUE(text.starts_with("# Ann's\nsnake-settings 2\n")) << text;
    EXPECT_TRUE(holds(text, "\n; 我的笔记\nlook solid\n"));
    EXPECT_TRUE(holds(text, "\nspeed 12 # not too fast\n"));
    EXPECT_TRUE(text.ends_with("\n// the end\n")) << text;
}

TEST(Notes, InTheScoresTheProgressAndTheKeptGamesStayToo) {
    FakeHost host;
    makeFolder(host.home / "data");
    const std::map<std::string, std::string> samples{{"data/scores.txt", "scores-2.txt"},
                                                     {"data/progress.txt", "progress-1.txt"},
                                                     {"data/kept-games.txt", "kept-games-1.txt"}};
    for (const auto& [file, name] : samples) {
        host.home.write(file, sample(name) + "# my note\n");
    }
    host.wait(500ms).run("/size:8x4 /seed:1");
    host.wait(1min).type("q").run("/duel:easy /seed:1");
    EXPECT_EQ(host.errors, "");
    for (const auto& [file, name] : samples) {
        EXPECT_TRUE(host.home.read(file).ends_with("\n# my note\n")) << file;
        EXPECT_GT(host.home.read(file).size(), sample(name).size() - 20) << file;
        EXPECT_NE(host.home.read(file), sample(name) + "# my note\n") << file;
    }
}

TEST(Saving, AGameThatOutgrowsItsRecordingIsKeptAtTheLimitAndSaysSo) {
    const GameSetup setup{.rules = classicRules(), .wraps = true};
    Game game = recorded(setup.newGame(162));
    pilotUntil(game, [&] { return game.hasEaten(); });
    const Direction straight = game.snake().heading();
    while (game.moves() < 40'000'000 - 2) {
        game.step(straight);
    }
    ASSERT_FALSE(game.isOver());
    FakeHost host;
    PlayerFiles files(host, host.features);
    const Pace pace(kClassicSpeed);
    Autosave autosave(files, setup, game, setup.rules->players(), pace, std::nullopt, host.date);
    for (const bool isFull : {false, false, true}) {
        game.step(straight);
        autosave.afterMove();
        EXPECT_EQ(game.isRecordingFull(), isFull);
    }
    autosave.finish();
    const std::vector<std::string> warnings = files.finish();
    for (const char* warning :
         {"Continue keeps only the first 40,000,000 moves of a game.",
          "the recording holds only the first 40,000,000 moves, which is the limit."}) {
        EXPECT_EQ(std::ranges::count(warnings, warning), 1) << warning;
    }
    EXPECT_TRUE(holds(host.home.read("data/kept-games.txt"), "\nmoves 40000000\n"));
}

TEST(Notes, AfterAValueAreNeverTakenForIt) {
    for (const std::string keys : {"wasd", "\"wa d\"", "\"w\" d\""}) {
        const std::string line = concat("\nkeys ", keys, " # I once tried \"zqsd\"\n");
        const Parsed parsed = parseSettings("snake-settings 2 # top" + line);
        EXPECT_EQ(parsed.damage, "");
        EXPECT_TRUE(toText(parsed.contents).starts_with("snake-settings 2 # top\n"));
        EXPECT_TRUE(holds(toText(parsed.contents), line));
    }
}

TEST(Notes, InTheKeptGamesStayWithTheirGameAndOutliveIt) {
    FakeHost host;
    host.wait(500ms).run("/size:8x4 /seed:1");
    const std::string file = "data/kept-games.txt";
    const std::string plain = parseKeptGames(host.home.read(file)).contents.at(0).text;
    const std::string ten = replaced(plain, "number 1\n", "number 10\n");
    const std::string noted =
        "# above\n" + replaced(replaced(plain, "number", "# one\nnumber"), "size", "; small\nsize");
    host.home.write(file, concat("snake-kept-games 1\n\n", ten, '\n', noted));
    host.type("q").run("/resume:10");
    EXPECT_EQ(host.home.read(file), concat("snake-kept-games 1\n\n", ten, '\n', noted));
    host.type("q").run("/resume:1");
    EXPECT_EQ(host.home.read(file), concat("snake-kept-games 1\n\n", noted, '\n', ten));
    host.type("p").wait(1s).run("/resume:1");
    EXPECT_EQ(host.home.read(file),
              concat("snake-kept-games 1\n\n", ten, "# above\n# one\n; small\n"));
}

TEST(Notes, AtTheEndOfAnyLineChangeNothingAndMoveAboveIt) {
    for (const char* const name : {"scores-2.txt", "progress-1.txt", "kept-games-2.txt",
                                   "kept-games-1-every-kind.txt", "recording-1-level.txt"}) {
        for (const std::string note : {" # Ann did it.", "\t#1", " ＃安"}) {
            const std::string plain = replaced(sample(name), "\n\n", "\n");
            const std::string read = Notes().takeFrom(replaced(plain, "\n", note + '\n'));
            EXPECT_EQ(replaced(replaced(read, " \n", "\n"), "\t\n", "\n"), plain);
        }
    }
    Notes notes;
    notes.takeFrom("stage 1 stars 3#Ann\nstage 2 stars 1 ; Bob\n");
    EXPECT_EQ(notes.addTo("stage 1 stars 3\nstage 2 stars 2\n"),
              "#Ann\nstage 1 stars 3\n; Bob\nstage 2 stars 2\n");
}

TEST(Notes, AreNotFoundInALevelsRowOrAFilesName) {
    for (const std::string line :
         {"level #..#\n", "level ..#.\n", "file #1.txt\n", "file /a.b/my #1\n",
          "8x4 10 file-28 9 2026-12-25 1 v1.2 # b ;c.txt\n",
          "8x4 10 file-28 9 2026-12-25 1 # 2\n"}) {
        EXPECT_EQ(Notes().takeFrom(line), line);
    }
}

TEST(Notes, AtTheEndOfAKeptGamesNumberStayWithThatGame) {
    FakeHost host;
    host.wait(500ms).run("/size:8x4 /seed:1");
    const std::string file = "data/kept-games.txt";
    const std::string plain = host.home.read(file);
    host.home.write(file, replaced(plain, "number 1", "number 1 # Ann"));
    EXPECT_EQ(host.type("q").run("/resume:1"), 0);
    EXPECT_EQ(host.home.read(file), replaced(plain, "number 1", "# Ann\nnumber 1"));
}

TEST(Notes, AfterASettingNeedNoSpaceAndAreNotItsKeys) {
    const Parsed parsed = parseSettings("speed 15#x\nkeys #;/a # odd\n");
    EXPECT_EQ(parsed.damage, "");
    EXPECT_TRUE(holds(toText(parsed.contents), "\nspeed 15 #x\n"));
    EXPECT_TRUE(holds(toText(parsed.contents), "\nkeys #;/a # odd\n"));
}

}  // namespace
}  // namespace snake
