// The daily game, and the day that any game belongs to.

#include "game/stored/player_files.h"
#include "game/stored/recording_file.h"
#include "game/stored/recording_text.h"
#include "support/fake_host.h"
#include "support/helpers.h"
#include "support/saved_forms.h"
#include "support/stage_games.h"

namespace snake {
namespace {

// Types the first moves of a daily game, as a pilot would play it.
void playDaily(FakeHost& host, Date day, int foods) {
    Game twin = stagesGame(seedOf(day), dailyRules(day));
    pilotUntil(twin, [&] { return eatenInStage(twin) == foods; });
    for (const char letter : movesOf(twin)) {
        host.type(std::string(1, letter)).wait(timeOfMove(twin));
    }
}

TEST(Daily, PrintsALineThatItsRecordingBearsOut) {
    FakeHost host;
    playDaily(host.type("+++"), host.date, 2);
    EXPECT_EQ(host.type("rq").run("/daily /record:" + host.home / "game"), 0);
    const std::string line = std::exchange(host.output, "");
    EXPECT_EQ(line, "Snake daily 2026-12-25: score 10, stage 1\n");
    host.run("/print /replay:" + host.home / "game");
    EXPECT_TRUE(host.output.ends_with(line));
    const auto parse = [](const std::string& text) {
        return parseRecording(text, programFeatures());
    };
    EXPECT_TRUE(holds(complaintOf(parse, replaced(host.home.read("game"), "12-25", "12-24")),
                      "not that of the day"));
    EXPECT_EQ(host.look().run("/resume /speed:1"), 0);
    EXPECT_TRUE(host.shows(0, "Daily 2026-12-25"));
    EXPECT_TRUE(host.shows(0, "Speed: 6"));
}

TEST(Daily, TheBestTryIsPrintedAndRecorded) {
    FakeHost host;
    playDaily(host, host.date, 2);
    playDaily(host.type("r"), host.date, 1);
    host.look().type("q").run("/daily /record:" + host.home / "game");
    EXPECT_TRUE(host.shows(0, "Best: 10"));
    EXPECT_EQ(host.output, "Snake daily 2026-12-25: score 10, stage 1\n");
    EXPECT_TRUE(holds(host.home.read("game"), " score 10 "));
    host.look().run("/daily:2026-12-24");
    EXPECT_TRUE(host.shows(1, "Best: -"));
}

TEST(Daily, FromTheMenuItsLineIsPrintedAtExit) {
    FakeHost host;
    playDaily(host.choose("More games").choose("Daily"), host.date, 1);
    host.type("q").type("q").run("/menu");
    EXPECT_EQ(host.output, "Snake daily 2026-12-25: score 5, stage 1\n");
    EXPECT_EQ(host.windowHolds, 1);
}

TEST(Daily, ARecordingOfItStillPlays) {
    FakeHost host;
    EXPECT_EQ(
        host.run("/print /replay:" + host.home.write("game", sample("recording-3-daily.txt"))), 0)
        << host.errors;
    EXPECT_TRUE(holds(host.output, "Snake daily 2026-12-25: score "));
}

TEST(Daily, ADayThatDoesNotExistOrAnotherSpeedIsRefused) {
    for (const char* line : {"/daily:2026-02-29", "/daily:2026-13-01", "/daily:25-12-2026",
                             "/daily:today", "/daily /speed:5", "/daily /seed:1"}) {
        EXPECT_EQ(FakeHost().run(line), 2) << line;
    }
    EXPECT_EQ(FakeHost().run("/daily:2028-2-29"), 0);
}

TEST(Daily, OnlyGamesOnTheirOwnDayMakeARun) {
    FakeHost host;
    std::filesystem::create_directories(host.home.pathOf("data"));
    host.home.write("data/progress.txt", sample("progress-1.txt"));
    host.choose("More games").look().run("/menu");
    playDaily(host, host.date, 1);
    host.run("/daily");
    playDaily(host, 2026y / 12 / 22, 1);
    host.run("/daily:2026-12-22");
    host.choose("More games").look().run("/menu");
    EXPECT_TRUE(host.shows(0, "new today; 2 days running"));
    EXPECT_TRUE(host.shows(1, "best today 5; 3 days running")) << host.screen(1);
}

TEST(Daily, AWorseTryInALaterRunReplacesNothing) {
    FakeHost host;
    const std::string line = "/daily /record:" + host.home / "day.txt";
    playDaily(host, host.date, 2);
    host.run(line);
    const std::string best = host.home.read("day.txt");
    playDaily(host, host.date, 1);
    host.run(line);
    host.type("q").run("/daily");
    EXPECT_EQ(host.home.read("day.txt"), best);
    EXPECT_EQ(host.home.read("data/best/daily-2026-12-25.txt"), best);
    EXPECT_EQ(host.output, replaced("...", ".", "Snake daily 2026-12-25: score 10, stage 1\n"));

    playDaily(host, host.date, 3);
    host.run(line);
    EXPECT_TRUE(holds(host.home.read("day.txt"), " score 15 "));
    EXPECT_EQ(host.home.read("data/best/daily-2026-12-25.txt"), host.home.read("day.txt"));
}

const std::string kBestFile = "data/best/daily-2026-12-25.txt";

TEST(Daily, ItsRecordingIsTheWholeTryAndNotACheckpoint) {
    FakeHost host;
    playDaily(host, host.date, 1);
    std::string checkpoint;
    host.type("p").then([&] {
        checkpoint = host.home.read(kBestFile);
        host.isDiskStuck = true;
    });
    host.type("p").wait(400ms).run("/daily /record:" + host.home / "day.txt");
    EXPECT_TRUE(holds(checkpoint, " score 5 "));
    EXPECT_NE(host.home.read("day.txt"), checkpoint);
    EXPECT_EQ(host.home.read("day.txt"), host.home.read(kBestFile));
}

TEST(Daily, ABestTryWithANoteStaysAndADamagedOneIsCopied) {
    FakeHost host;
    playDaily(host, host.date, 2);
    host.run("/daily");
    const std::string noted = host.home.read(kBestFile) + "# my best ever\n";
    for (const std::string& text : {noted, noted + "for Ann\n"}) {
        host.home.write(kBestFile, text);
        playDaily(host, host.date, 1);
        host.run("/daily");
        EXPECT_EQ(
            host.home.read(text == noted ? kBestFile : "data/best/daily-2026-12-25-damaged-1.txt"),
            text);
    }
    EXPECT_TRUE(holds(host.home.read(kBestFile), " score 5 "));
}

TEST(Daily, ATryThatWaitsToBeSavedReplacesNoBetterOneThatCameMeanwhile) {
    const FakeHost host;
    Game worse = recorded(stagesGame(seedOf(host.date), dailyRules(host.date)));
    pilotUntil(worse, [&] { return eatenInStage(worse) == 1; });
    Recorder recorder(host.home / "later/day.txt", host.features);
    recorder.keep(worse);
    ASSERT_FALSE(recorder.tryAgain());
    makeFolder(host.home / "later");
    host.home.write("later/day.txt", sample("recording-3-daily.txt"));
    EXPECT_TRUE(recorder.tryAgain());
    recorder.finish();
    EXPECT_EQ(host.home.read("later/day.txt"), sample("recording-3-daily.txt"));
}

TEST(Daily, NoOtherGameIsRecordedOverItsBestTry) {
    FakeHost host;
    playDaily(host, host.date, 1);
    host.run("/daily");
    EXPECT_EQ(host.run("/record:" + host.home / kBestFile), 2);
    EXPECT_TRUE(holds(host.errors, "snake's own files"));
}

TEST(Daily, ABetterTryFromAnotherComputerStaysInItsFile) {
    FakeHost host;
    const std::string file = host.home.write("day.txt", sample("recording-3-daily.txt"));
    playDaily(host, host.date, 1);
    host.run("/daily /record:" + file);
    EXPECT_EQ(host.home.read("day.txt"), sample("recording-3-daily.txt"));
}

TEST(Daily, TheLineIsTheDaysBestEvenIfThatWasNotRecorded) {
    FakeHost host;
    std::filesystem::create_directories(host.home.pathOf("data"));
    host.home.write("data/progress.txt", "snake-progress 1\ndaily 2026-12-25 best 80\n");
    playDaily(host, host.date, 1);
    host.run("/daily");
    EXPECT_EQ(host.output, "Snake daily 2026-12-25: score 80\n");
}

TEST(Daily, ATryThatWasLeftIsOffered) {
    FakeHost host;
    playDaily(host, host.date, 2);
    host.run("/daily");
    host.choose("More games")
        .choose("Daily")
        .look()
        .choose("Go on")
        .look()
        .run("/menu /look:classic");
    host.choose("More games")
        .choose("Daily")
        .choose("Start again")
        .look()
        .run("/menu /look:classic");
    host.look().run("/daily");
    EXPECT_TRUE(host.shows(0, "score 10"));
    EXPECT_TRUE(host.shows(1, "Score: 10"));
    EXPECT_TRUE(host.shows(2, "Score: 0"));
    EXPECT_TRUE(host.shows(3, "You left a try."));
}

TEST(Midnight, AGameBelongsToTheDayOnWhichItBegan) {
    FakeHost host;
    host.timeOfDay = 24h - 1s;
    playDaily(host, host.date, 2);
    host.run("/daily");
    ASSERT_EQ(toText(host.today()), "2026-12-26");
    EXPECT_EQ(host.home.read("data/progress.txt"), "snake-progress 1\ndaily 2026-12-25 best 10\n");

    host.wait(72h).type("p").wait(200ms).run("/resume");
    EXPECT_EQ(host.home.read("data/progress.txt"), "snake-progress 1\ndaily 2026-12-25 best 10\n");
    const std::string scores = host.home.read("data/scores.txt");
    EXPECT_TRUE(holds(scores, " 10 2026-12-25 "));
    EXPECT_EQ(std::ranges::count(scores, '\n'), 2) << scores;
}

TEST(Midnight, TheMenuTurnsToTheNewDayWithOneWakeUp) {
    FakeHost host;
    playDaily(host, host.date, 1);
    host.wait(1h).run("/daily");
    host.choose("More games")
        .send(Event::Kind::down)
        .look()
        .then([&] { host.wakes = 0; })
        .wait(24h)
        .look();
    host.then([&] { EXPECT_LE(host.wakes, 1); }).run("/menu");
    EXPECT_TRUE(host.shows(0, "best today 5"));
    EXPECT_TRUE(host.shows(1, "new today"));
    EXPECT_EQ(host.screen(1).find("> "), host.screen(0).find("> "));
}

TEST(Midnight, ARestartGivesTheNewDaysGameUnlessADayWasNamed) {
    FakeHost host;
    host.wait(24h).type("r").look().run("/daily");
    host.wait(24h).type("r").look().run("/daily:2026-12-26");
    EXPECT_TRUE(host.shows(0, "Daily 2026-12-26"));
    EXPECT_TRUE(host.shows(1, "Daily 2026-12-26"));
}

TEST(Daily, ItsLastCardHasTheLineToSendAndTheDaysRunning) {
    FakeHost host({120, 30});
    host.abilities.hasHalfBlocks = true;
    std::filesystem::create_directories(host.home.pathOf("data"));
    host.home.write("data/progress.txt", sample("progress-1.txt"));
    playDaily(host, host.date, 1);
    for (int life = 0; life < 3; ++life) {
        host.type("w").wait(30s);
    }
    host.look().run("/daily /look:solid");
    EXPECT_TRUE(host.shows(0, "3 days running"));
    EXPECT_TRUE(host.shows(0, trimmed(host.output)));
}

}  // namespace
}  // namespace snake
