#include "storage/files.h"
#include "storage/kept_game.h"
#include "support/fake_host.h"
#include "support/helpers.h"
#include "support/saved_forms.h"

namespace snake {
namespace {

// Left alone, this game eats once on its fifth move, and crashes on its sixth.
constexpr std::string_view kShortGame = "/size:8x4 /seed:1";

std::string keptIn(const FakeHost& host) {
    return host.home.read("data/kept-game.txt");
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
        [](FakeHost& host) { host.type("m").choose("Autopilot").choose("cycle"); }};
    for (const auto& leave : ways) {
        FakeHost host;
        leave(host.wait(500ms).type("+").look());
        host.run(kShortGame);
        EXPECT_EQ(host.wait(1h).look().run("/resume"), 0);
        EXPECT_EQ(host.map(1), host.map(0));
        EXPECT_TRUE(host.shows(1, "Paused") && host.shows(1, "Speed: 12"));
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
        for (int move = 0; (move < movesBetweenBreaks || !twin.game().hasEaten()) && !twin.isOver();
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
    EXPECT_TRUE(holds(scores, "file-3230548140+wrap 3 ") && scores.ends_with(" 1 pit.txt\n"));
}

TEST(Continue, AGameThatAteNothingOrEndedLeavesTheKeptOne) {
    FakeHost host;
    host.wait(500ms).run(kShortGame);
    const std::string kept = keptIn(host);
    host.wait(100ms).type("q").run("/seed:42");
    host.wait(1h).run(kShortGame);
    EXPECT_EQ(keptIn(host), kept);

    host.type("m").choose("Continue").look().run("");
    EXPECT_TRUE(host.shows(0, "Size: 8x4") && host.shows(0, "Score: 3"));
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
    host.home.write("data/kept-game.txt", damaged);
    EXPECT_EQ(host.run("/resume"), 1);
    EXPECT_TRUE(holds(host.errors, "kept-game.txt\" is damaged at line "));
    EXPECT_EQ(keptIn(host), damaged);

    host.wait(500ms).run(kShortGame);
    EXPECT_EQ(host.home.read("data/kept-game-damaged-1.txt"), damaged);
    EXPECT_EQ(host.run("/resume"), 0);
}

TEST(Continue, ANewerFileIsLeftAlone) {
    FakeHost host;
    host.wait(500ms).run(kShortGame);
    host.home.write("data/kept-game.txt", "snake-kept-game 99\n");
    host.wait(500ms).run(kShortGame);
    EXPECT_EQ(keptIn(host), "snake-kept-game 99\n");
    EXPECT_TRUE(holds(host.errors, "the game was not kept") && holds(host.errors, "newer version"));
}

TEST(Continue, TwoWindowsShareNoGameAndLoseNone) {
    FakeHost host;
    FakeHost other;
    other.variables["SNAKE_DATA_DIR"] = host.home / "data";
    host.wait(500ms).run(kShortGame);
    host.then([&] {
        EXPECT_EQ(other.run("/resume"), 1);
        other.wait(500ms).run("/size:8x4 /seed:1 /wrap");
    });
    host.type("p").wait(1s).look().run("/resume");
    EXPECT_TRUE(holds(other.errors, "another window"));
    EXPECT_TRUE(host.shows(0, "Game over"));
    EXPECT_TRUE(holds(keptIn(host), "wrap yes"));
    EXPECT_EQ(scoresIn(host), 2);
}

TEST(Continue, Format1ReadsHoweverItWasSavedAndWritesBackUnchanged) {
    for (const std::string& form : savedForms(sample("kept-game-1.txt"))) {
        const KeptGame kept = parseKeptGame(form);
        EXPECT_EQ(toText(kept), sample("kept-game-1.txt"));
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

}  // namespace
}  // namespace snake
