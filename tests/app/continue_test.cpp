#include "files/files.h"
#include "storage/kept_game.h"
#include "storage/player_files.h"
#include "support/fake_host.h"
#include "support/helpers.h"
#include "support/saved_forms.h"

namespace snake {
namespace {

// Left alone, this game eats once on its fifth move, and crashes on its sixth.
constexpr std::string_view kShortGame = "/size:8x4 /seed:1";

std::string keptIn(const FakeHost& host) {
    return host.home.read("data/kept-games.txt");
}

std::ptrdiff_t scoresIn(const FakeHost& host) {
    return std::ranges::count(host.home.read("data/scores.txt"), '\n') - 1;
}

TEST(Continue, AGameLeftInAnyWayComesBackPaused) {
    const std::vector<std::function<void(FakeHost&)>> ways{
        [](FakeHost& host) { host.type("q"); },
        [](FakeHost& host) { host.type("rq"); },
        [](FakeHost& host) { host.type("r").wait(1s); },
        [](FakeHost& host) { host.send(Event::Kind::stop); },
        [](FakeHost& host) { host.type("m").send(Event::Kind::stop); },
        [](FakeHost& host) { host.type("m").choose("Watch").choose("The computer"); }};
    for (const auto& leave : ways) {
        FakeHost host;
        leave(host.wait(500ms).type("+").look());
        host.run(kShortGame);
        EXPECT_EQ(host.wait(1h).look().run("/resume"), 0);
        EXPECT_EQ(host.map(1), host.map(0));
        EXPECT_TRUE(host.shows(1, "Paused"));
        EXPECT_TRUE(host.shows(1, "Speed: 12"));
    }
}

TEST(Continue, ALevelKeepsBothItsStarts) {
    FakeHost host;
    const std::string level = host.home.write(
        "two.txt",
        "############\n#          #\n# 1        #\n#          #\n#  2       #\n############");
    host.wait(5s).type("q").run("/duel /seed:1 /level:" + level);
    EXPECT_TRUE(holds(keptIn(host), "level #..2.......#"));
    EXPECT_EQ(host.look().type("q").run("/resume"), 0) << host.errors;
    EXPECT_TRUE(holds(keptIn(host), "level #.1........#"));
}

// Plays on a fixed tour, and leaves and resumes the game after every so many moves.
std::string recordingWithBreaks(int movesBetweenBreaks) {
    FakeHost host;
    SoloGame twin(makeBoard({.size = {6, 6}}), 9);
    std::string command = "/size:6x6 /seed:9";
    while (!twin.isOver()) {
        for (int move = 0; (move < movesBetweenBreaks || !twin.isWorthKeeping()) && !twin.isOver();
             ++move) {
            const Direction turn = tourMove(twin.game());
            twin.step(turn);
            host.type(kMoveLetters.substr(indexOf(turn), 1)).wait(100ms);
        }
        EXPECT_EQ(host.look().run(std::exchange(command, "/resume")), 0) << host.errors;
        EXPECT_EQ(scoresIn(host), 1);
        if (!twin.isOver()) {
            host.type("p");
        }
    }
    EXPECT_TRUE(host.shows(host.seen.size() - 1, "You win"));
    EXPECT_TRUE(holds(host.home.read("data/scores.txt"), "6x6 10 classic 36 "));
    EXPECT_EQ(host.run("/resume"), 1);
    return host.home.read("data/last-game.txt");
}

TEST(Continue, KeepsTheFoodToComeAndOneEntryInTheScores) {
    EXPECT_EQ(recordingWithBreaks(37), recordingWithBreaks(10'000));
}

TEST(Continue, AGameCountsAtItsSlowestAcrossBreaks) {
    FakeHost host;
    host.wait(500ms).run(kShortGame);
    host.type("-p").wait(1s).run("/resume");
    EXPECT_EQ(scoresIn(host), 1);
    EXPECT_TRUE(holds(host.home.read("data/scores.txt"), "8x4 8 classic 3 "));
}

TEST(Continue, NeedsNoLevelFileAndKeepsItsRules) {
    FakeHost host;
    const std::string level = host.home.write("pit.txt", sample("level-1.txt"));
    host.type("d").wait(300ms).look().run("/seed:1 /wrap /level:" + level);
    EXPECT_EQ(host.run("/resume /record:" + level), 2);
    std::filesystem::remove(pathOf(level));
    EXPECT_EQ(host.look().run("/resume"), 0) << host.errors;
    EXPECT_EQ(host.map(1), host.map(0));
    EXPECT_EQ(scoresIn(host), 1);
    const std::string scores = host.home.read("data/scores.txt");
    EXPECT_TRUE(holds(scores, "file-3230548140+wrap 3 "));
    EXPECT_TRUE(scores.ends_with(" 1 pit.txt\n"));
}

TEST(Continue, LeadsBackToAMazeThatIsHalfWalked) {
    FakeHost host;
    host.wait(500ms).run(kShortGame);
    host.type("am\r").look().run("/maze /walk /size:6x4 /seed:42");
    EXPECT_TRUE(host.shows(0, "Steps: 1"));
}

TEST(Continue, WithNoGameSaysSo) {
    FakeHost host;
    EXPECT_EQ(host.run("/resume"), 1);
    EXPECT_TRUE(holds(host.errors, "there is no game to resume"));
}

TEST(Continue, ADamagedFileIsNamedAndKept) {
    FakeHost host;
    host.wait(500ms).run(kShortGame);
    const std::string damaged = replaced(keptIn(host), "seed 1", "seed 2");
    host.home.write("data/kept-games.txt", damaged);
    EXPECT_EQ(host.run("/resume"), 1);
    EXPECT_TRUE(holds(host.errors, "kept-games.txt\" is damaged at line "));
    EXPECT_EQ(keptIn(host), damaged);

    host.wait(500ms).run(kShortGame);
    EXPECT_EQ(host.home.read("data/kept-games-damaged-1.txt"), damaged);
    EXPECT_EQ(host.run("/resume"), 0);
}

TEST(Continue, ANewerFileIsLeftAlone) {
    FakeHost host;
    host.wait(500ms).run(kShortGame);
    host.home.write("data/kept-games.txt", "snake-kept-games 99\n");
    host.wait(500ms).run(kShortGame);
    EXPECT_EQ(keptIn(host), "snake-kept-games 99\n");
    EXPECT_TRUE(holds(host.errors, "the game was not kept"));
    EXPECT_TRUE(holds(host.errors, "newer version"));
}

TEST(Continue, TheMenuLeavesDamagedScoresForAGameToTellOf) {
    FakeHost host;
    makeFolder(host.home / "data");
    host.home.write("data/scores.txt", "snake-scores 1\nnonsense\n");
    host.type("q").run("/menu");
    host.wait(500ms).run(kShortGame);
    EXPECT_TRUE(holds(host.errors, "scores-damaged-1.txt")) << host.errors;
}

TEST(Continue, Format1ReadsHoweverItWasSavedAndWritesBackUnchanged) {
    for (const std::string& form : savedForms(sample("kept-game-1.txt"))) {
        const KeptGame kept = parseKeptGame(form);
        EXPECT_EQ(toText(kept), replaced(sample("kept-game-1.txt"), "game 1", "game 2"));
        EXPECT_EQ(kept.entry.value().list.rules, "maze-prim");
    }
}

TEST(Continue, AFileThatIsCutOrAlteredOrNewerIsRefused) {
    const std::string whole = sample("kept-game-1.txt");
    for (std::size_t size = 0; size + 1 < whole.size(); ++size) {
        EXPECT_TRUE(holds(complaintOf(parseKeptGame, whole.substr(0, size)), "line ")) << size;
    }
    EXPECT_TRUE(
        holds(complaintOf(parseKeptGame, replaced(whole, "game 1", "game 99")), "newer version"));
    EXPECT_TRUE(
        holds(complaintOf(parseKeptGame, replaced(whole, "speed 10", "speed 0")), "line 2"));

    FakeHost host;
    host.wait(1s).run(kShortGame);
    const std::string ended =
        "snake-kept-game 1\nspeed 10\nslowest 10\nscore 3 2026-12-25\ngame\n" +
        host.home.read("data/last-game.txt");
    EXPECT_TRUE(holds(complaintOf(parseKeptGame, ended), "has ended"));
}

// It eats at once, and then goes round for ever.
constexpr std::string_view kEndlessLap = "/seed:162 /wrap /size:29x29 /speed:100";

std::size_t keptCount(FakeHost& host) {
    return PlayerFiles(host).keptGames().size();
}

TEST(Continue, AGameThatAteNothingOrEndedIsNotKept) {
    FakeHost host;
    host.wait(100ms).type("q").run("/seed:42");
    host.wait(1h).run(kShortGame);
    EXPECT_EQ(keptCount(host), 0U);
}

TEST(Continue, ListsGamesOfEveryKindAndTheReleasedFileAmongThem) {
    FakeHost host({120, 40});
    host.wait(500ms).type("r").run(kShortGame);
    host.type("w").wait(4s).type("q").run("/duel:easy /seed:1");
    host.home.write("data/kept-game.txt", sample("kept-game-1-stages.txt"));
    host.choose("Continue").look().choose("Classic").look().run("/menu");
    EXPECT_TRUE(host.shows(0, "> Stages"));
    EXPECT_TRUE(host.shows(0, "stage 2, 5 lives, score 28"));
    EXPECT_TRUE(host.shows(0, "Duel, level "));
    EXPECT_TRUE(host.shows(0, "0 to 1"));
    EXPECT_TRUE(host.shows(0, "8x4, score 3"));
    EXPECT_TRUE(host.shows(1, "Size: 8x4"));
    EXPECT_EQ(keptCount(host), 3U);
    EXPECT_FALSE(isThere(host.home / "data/kept-game.txt"));
}

TEST(Continue, AnEleventhGameDropsTheOneWithTheLeastPlay) {
    FakeHost host;
    for (const int tenths : {9, 8, 3, 7, 6, 10, 11, 12, 13, 14, 5}) {
        host.wait(tenths * 100ms).run(kEndlessLap);
    }
    const KeptGames kept = PlayerFiles(host).keptGames();
    ASSERT_EQ(kept.size(), 10U);
    EXPECT_EQ(kept.front().game->moves(), 49);
    EXPECT_TRUE(
        std::ranges::none_of(kept, [](const KeptGame& game) { return game.game->moves() < 40; }));
    // A game that is saved in play, and then ends, takes nobody's place.
    host.wait(500ms).type("pp").wait(1s).run(kShortGame);
    EXPECT_EQ(keptCount(host), 10U);
}

TEST(Continue, TheGameThatIsChosenNeverMakesWayForTheOneThatIsLeft) {
    FakeHost host;
    host.wait(500ms).run(kShortGame);
    for (int game = 1; game < 10; ++game) {
        host.wait(500ms).run(kEndlessLap);
    }
    host.wait(1s).type("m").choose("Continue").choose("Classic").look().run(kEndlessLap);
    EXPECT_TRUE(host.shows(0, "Size: 8x4"));
}

TEST(Continue, AWindowHoldsNoGameButItsOwn) {
    FakeHost host;
    FakeHost other;
    other.variables["SNAKE_DATA_DIR"] = host.home / "data";
    host.wait(1s).then([&] { other.wait(500ms).run(kShortGame); }).type("p");
    host.then([&] { EXPECT_EQ(other.run("/resume"), 0) << other.errors; }).run(kEndlessLap);
    EXPECT_EQ(keptCount(host), 2U);
}

TEST(Continue, StartsOnASteeringKey) {
    FakeHost host;
    host.wait(500ms).run(kShortGame);
    host.type("a").wait(1h).look().type("w").wait(100ms).look().run("/resume");
    EXPECT_TRUE(host.shows(0, "Steer to go on"));
    EXPECT_EQ(host.head(1), host.head(0) + (Point{0, -1}));
}

TEST(Continue, AGameInPlayIsSavedAtAPauseAndEveryTenSeconds) {
    FakeHost host;
    const auto expectSaved = [&](std::int64_t moves) {
        return [&host, moves] {
            EXPECT_GE(parseKeptGames(keptIn(host)).contents.at(0).game->moves(), moves);
            EXPECT_EQ(scoresIn(host), 1);
        };
    };
    host.wait(1s)
        .type("p")
        .then(expectSaved(98))
        .type("p")
        .wait(25s)
        .then(expectSaved(1600))
        .run(kEndlessLap);
}

TEST(Continue, ASlowDiskMakesNoMoveLateAndLosesNothing) {
    FakeHost host;
    host.isDiskStuck = true;
    host.wait(30s).type("p\t").then([&] { EXPECT_EQ(host.home.fileCount(), 0); }).run(kEndlessLap);
    EXPECT_GE(PlayerFiles(host).keptGames().at(0).game->moves(), 2998);
    EXPECT_TRUE(holds(host.home.read("data/settings.txt"), "look solid"));
}

TEST(Continue, TwoWindowsShareNoGameAndLoseNone) {
    FakeHost host;
    FakeHost other;
    other.variables["SNAKE_DATA_DIR"] = host.home / "data";
    host.wait(500ms).run(kShortGame);
    host.then([&] {
        EXPECT_EQ(other.run("/resume"), 1);
        other.wait(500ms).run(kEndlessLap);
    });
    host.type("q").run("/resume");
    EXPECT_TRUE(holds(other.errors, "another window"));
    EXPECT_EQ(keptCount(host), 2U);
    EXPECT_EQ(scoresIn(host), 2);
}

TEST(Continue, TheListReadsHoweverItWasSavedAndADamagedGameSpoilsNoOther) {
    const std::string whole = sample("kept-games-1.txt");
    for (const std::string& form : savedForms(whole)) {
        EXPECT_EQ(toText(parseKeptGames(form).contents), whole);
    }
    const Parsed damaged = parseKeptGames(replaced(whole, "lives 5", "lives 9"));
    EXPECT_EQ(damaged.contents.size(), 1U);
    EXPECT_TRUE(holds(damaged.damage, "altered"));
    EXPECT_THROW(parseKeptGames(replaced(whole, "recording 3", "recording 99")), NewerFormat);
}

}  // namespace
}  // namespace snake
