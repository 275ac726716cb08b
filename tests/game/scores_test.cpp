#include <future>

#include "game/stored/progress.h"
#include "game/stored/scores.h"
#include "support/fake_host.h"
#include "support/helpers.h"
#include "support/saved_forms.h"

namespace snake {
namespace {

// Left alone, this game eats once and crashes with a score of 3.
constexpr std::string_view kGameOfThree = "/size:8x4 /seed:1";

std::string stored(const FakeHost& host) {
    return host.home.read("data/scores.txt");
}

void store(const FakeHost& host, const std::string& bytes) {
    std::filesystem::create_directory(host.home.pathOf("data"));
    host.home.write("data/scores.txt", bytes);
}

TEST(Scores, Format1ReadsHoweverItWasSavedAndWritesBackUnchanged) {
    std::vector<std::string> forms = savedForms(sample("scores-1.txt"));
    forms.push_back(sample("scores-1.txt"));
    for (const std::string& form : forms) {
        const Parsed parsed = parseScores(form, programFeatures());
        EXPECT_EQ(parsed.damage, "") << printable(form);
        EXPECT_EQ(toText(parsed.contents, programFeatures()), sample("scores-1.txt"));
    }
}

TEST(Scores, ShowsTheBestTenOfEachList) {
    ScoreTable table;
    const ScoreList contest{{9, 9}, 10, "classic"};
    for (Seed seed = 0; seed < 30; ++seed) {
        table.add(contest, {static_cast<int>(2 + seed % 15), "2026-01-01", seed});
    }
    table.add({{9, 9}, 10, "wrap"}, {3, "2026-01-01", 0});
    const std::vector<Score>& scores = table.lists().at(contest);
    EXPECT_EQ(std::ranges::count(listing(table, programFeatures()), '\n'), 2 + 10 + 1 + 2 + 1);
    EXPECT_EQ(scores.front().seed, 14U);
    EXPECT_EQ(scores.at(9).points, 12);
    EXPECT_EQ(table.standingOf({{9, 9}, 10, "wrap"}, 0).best, 3);
}

TEST(Scores, AreListedAsATable) {
    FakeHost host;
    host.run("/scores");
    EXPECT_EQ(std::exchange(host.output, ""), "No scores yet.\n");
    store(host, sample("scores-1.txt"));
    host.run("/scores");
    EXPECT_EQ(host.output,
              "29x29, speed 10, classic\n"
              "  Place    Score  Date        Seed\n"
              "      1       57  2026-12-25  42\n"
              "      2       12  2026-12-24  7\n\n"
              "6x5, speed 8, file-123+wrap \"My 关卡.txt\"\n"
              "  Place    Score  Date        Seed\n"
              "      1        9  2026-12-25  1\n");
}

TEST(Scores, TheBestStandsBesideTheMapWithAWordWhenBeaten) {
    FakeHost host;
    store(host, "snake-scores 1\n8x4 10 classic 2 2026-01-01 1\n");
    host.wait(2s).look().run(kGameOfThree);
    host.look().wait(2s).look().run(kGameOfThree);
    EXPECT_TRUE(host.shows(0, "New best!"));
    EXPECT_TRUE(host.shows(1, "Best: 3"));
    EXPECT_FALSE(host.shows(2, "New best!"));
    EXPECT_EQ(std::ranges::count(stored(host), '\n'), 4);
}

TEST(Scores, AGameCountsAtItsSlowestAndWhenTheWindowCloses) {
    FakeHost host;
    host.wait(100ms).type("-").wait(130ms).type("+++").wait(400ms).run("/size:8x4 /seed:1 /wrap");
    EXPECT_TRUE(holds(stored(host), "8x4 8 wrap 3 "));
}

// This value is released: a change here parts players' levels from their scores.
TEST(Scores, ALevelFileIsKnownByAHashOfItsPicture) {
    FakeHost host;
    const std::string picture = sample("level-1.txt");
    host.type("d").wait(1s).run("/seed:1 /level:" + host.home.write("a.txt", picture));
    host.type("d").wait(1s).run("/seed:1 /wrap /level:" +
                                host.home.write("b.txt", replaced(picture, " ", ".")));
    EXPECT_TRUE(holds(stored(host), "6x5 10 file-3230548140 3 "));
    EXPECT_TRUE(holds(stored(host), "6x5 10 file-3230548140+wrap "));
}

TEST(Scores, TheFolderMayBeNamedInQuotes) {
    FakeHost host;
    host.variables["SNAKE_DATA_DIR"] = '"' + host.home / "other" + '"';
    host.wait(2s).run(kGameOfThree);
    EXPECT_TRUE(holds(host.home.read("other/scores.txt"), "classic 3"));
}

TEST(Scores, PilotsAndReplaysNeverCount) {
    FakeHost host;
    host.wait(1h).run("/auto /size:4x4 /record:" + host.home / "game");
    host.wait(1h).run("/replay:" + host.home / "game");
    EXPECT_EQ(host.output, "Score: 16\nScore: 16\n");
    EXPECT_EQ(stored(host), "");
}

TEST(Scores, GamesThatEndAtOnceAllKeepTheirs) {
    const FakeHost host;
    std::vector<std::future<void>> games(4);
    for (int count = 0; auto& game : games) {
        game = std::async(std::launch::async, [&host, speed = ++count] {
            SharedFile<ScoreTable> file = openScores(DataFolder(host), host.features);
            for (int length = 2; length < 7; ++length) {
                file.change([=](ScoreTable& table) {
                    table.add({{9, 9}, speed, "classic"}, {length, "2026-01-01", 0});
                });
            }
            file.finish();
        });
    }
    games.clear();
    EXPECT_EQ(std::ranges::count(stored(host), '\n'), 1 + 4 * 5);
}

TEST(Scores, ADamagedFileIsKeptAsideAndItsGoodLinesAreUsed) {
    FakeHost host;
    for (const char* aside : {"data/scores-damaged-1.txt", "data/scores-damaged-2.txt"}) {
        const std::string damaged = replaced(sample("scores-1.txt"), "12 2026", aside);
        store(host, damaged);
        EXPECT_EQ(host.wait(2s).run(kGameOfThree), 0);
        EXPECT_EQ(host.home.read(aside), damaged);
    }
    EXPECT_TRUE(holds(host.errors, "damaged at line 3"));
    EXPECT_TRUE(holds(stored(host), "classic 57"));
    EXPECT_TRUE(holds(stored(host), "8x4 10 classic 3"));
}

TEST(Scores, DamageThatCannotBeMendedIsCopiedOnce) {
    FakeHost host;
    for (int run = 0; run < 3; ++run) {
        store(host, "snake-scores 1\nnonsense\n");  // as a read-only file would stay
        host.run("/scores");
    }
    EXPECT_TRUE(isThere(host.home / "data/scores-damaged-1.txt"));
    EXPECT_FALSE(isThere(host.home / "data/scores-damaged-2.txt"));
}

TEST(Scores, AGameThatAteNothingIsNotEntered) {
    FakeHost host;
    host.wait(5s).look().run("/seed:42");
    EXPECT_TRUE(host.shows(0, "Game over"));
    EXPECT_TRUE(host.shows(0, "Score: 2"));
    EXPECT_EQ(stored(host), "");
}

TEST(Scores, AnotherSnakesLockDelaysNoGameAndLosesNoScore) {
    FakeHost host;
    store(host, sample("scores-1.txt"));
    OwnedStream lock = DataFolder(host).lock(DataFolder::File::scores, Patience::none);
    host.wait(2s).look().then([&] {
        EXPECT_EQ(stored(host), sample("scores-1.txt"));
        lock.reset();
    });
    host.run(kGameOfThree);
    EXPECT_TRUE(host.shows(0, "Game over"));
    EXPECT_TRUE(holds(stored(host), "8x4 10 classic 3"));
    EXPECT_EQ(host.errors, "");
    EXPECT_EQ(host.windowHolds, 0);
}

TEST(Scores, NoSwitchWritesOverThem) {
    FakeHost host;
    store(host, sample("scores-1.txt"));
    std::filesystem::create_hard_link(host.home.pathOf("data/scores.txt"),
                                      host.home.pathOf("link"));
    for (const char* file : {"data/scores.txt", "data/../data/SCORES.TXT", "data/scores.lock",
                             "data/scores-damaged-1.txt", "link"}) {
        EXPECT_EQ(host.run("/bench /size:4x4 /games:1 /record:" + host.home / file), 2) << file;
        EXPECT_EQ(host.run("/maze /size:4x4 /out:" + host.home / file), 2) << file;
    }
    EXPECT_TRUE(holds(host.errors, "one of snake's own files"));
    EXPECT_EQ(stored(host), sample("scores-1.txt"));
    EXPECT_EQ(host.run("/maze /size:4x4 /out:" + host.home / "data/maze.txt"), 0);
}

TEST(Scores, AGameThatMovesToAnotherListGivesItsPlaceBack) {
    FakeHost host;
    std::string scores = "snake-scores 1\n";
    for (int place = 1; place <= 10; ++place) {
        scores += concat("8x4 10 classic ", place < 10 ? 20 : 2, " 2026-01-01 ", place,
                         "\n8x4 5 classic 20 2026-01-01 1\n");
    }
    store(host, scores);
    host.wait(500ms).type("q").run(kGameOfThree);
    host.type("p").wait(1s).run("/resume /speed:5");
    host.run("/scores");
    EXPECT_TRUE(holds(host.output, "     10        2  2026-01-01  10\n"));
}

TEST(Scores, NoSwitchWritesOverAFileOfSnakesThroughALinkThatLeadsNowhereYet) {
    FakeHost host;
    store(host, "");
    std::error_code error;
    std::filesystem::create_symlink(host.home.pathOf("data/settings.txt"), host.home.pathOf("link"),
                                    error);
    if (error) {
        GTEST_SKIP() << "This system makes no links: " << error.message();
    }
    EXPECT_EQ(host.run("/bench /size:4x4 /games:1 /record:" + host.home / "link"), 2);
    EXPECT_FALSE(isThere(host.home / "data/settings.txt"));
}

TEST(Scores, ANewerFileIsNeverOverwritten) {
    FakeHost host;
    store(host, "snake-scores 99\nwho knows\n");
    EXPECT_EQ(host.wait(2s).run(kGameOfThree), 0);
    EXPECT_TRUE(holds(host.errors, "newer version"));
    EXPECT_EQ(host.run("/scores"), 1);
    EXPECT_EQ(stored(host), "snake-scores 99\nwho knows\n");
}

TEST(Scores, AnUnwritableFolderGivesOneWarningAndTheBestHoldsUntilExit) {
    FakeHost host;
    host.variables["SNAKE_DATA_DIR"] = host.home.write("a-file", "") + "/below";
    EXPECT_EQ(host.wait(2s).type("r").look().wait(2s).run(kGameOfThree), 0);
    EXPECT_TRUE(host.shows(0, "Best: 3"));
    EXPECT_TRUE(holds(host.errors, "could not save the score, the best game or the replay: "));
    EXPECT_EQ(std::ranges::count(host.errors, '\n'), 1);
    EXPECT_EQ(host.windowHolds, 1) << "after a double click, the warning could not be read";
}

TEST(ProgressFile, IsWrittenInAlphabeticalOrderWithNumbersInTheirs) {
    const Parsed parsed =
        parseProgress(sample("progress-1.txt") + "stage 10 stars 2\n", programFeatures());
    EXPECT_EQ(parsed.damage, "");
    EXPECT_EQ(parsed.contents.text(programFeatures()),
              "snake-progress 1\n"
              "daily 2026-12-22 best 80 late\n"
              "daily 2026-12-23 best 57\n"
              "daily 2026-12-24 best 120\n"
              "opponent 1 won 2 lost 1\n"
              "stage 1 stars 3\n"
              "stage 2 stars 1\n"
              "stage 10 stars 2\n");
}

}  // namespace
}  // namespace snake
