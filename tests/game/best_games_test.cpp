// The recordings that are kept without being asked for, and the key that saves one.

#include "game/stored/best_games.h"

#include <filesystem>
#include <set>
#include <string>

#include "game/stored/player_files.h"
#include "support/helpers.h"
#include "support/recorded_games.h"
#include "support/saved_forms.h"

namespace snake {
namespace {

using Names = std::set<std::string>;

Names namesOfFiles(const FakeHost& host, const std::string& folder) {
    Names names;
    std::error_code ignored;
    for (const auto& entry :
         std::filesystem::directory_iterator(host.home.pathOf(folder), ignored)) {
        names.insert(nameOf(entry.path().filename()));
    }
    return names;
}

std::string nameOfBest(int score, Seed seed = 1, int speed = kClassicSpeed) {
    return concat("classic-12x8-speed-", speed, "-score-", score, "-seed-", seed, ".txt");
}

void playSmall(FakeHost& host, int score, Seed seed = 1) {
    playAlong(host, smallGame(score, seed)).run(smallSwitches(seed));
}

TEST(BestGame, TheFirstThreeOfAListHaveTheirRecordings) {
    FakeHost host;
    for (const int score : {5, 7, 4, 6, 3}) {
        playSmall(host, score);
    }
    EXPECT_EQ(namesOfFiles(host, "data/best"),
              (Names{nameOfBest(5), nameOfBest(6), nameOfBest(7)}));
    EXPECT_EQ(host.home.read("data/best/" + nameOfBest(7)), recordingText(smallGame(7)));
}

TEST(BestGame, ALeaderInPlayAlwaysHasOneRecording) {
    FakeHost host;
    const Game game = smallGame(6);
    Game twin = recorded(Game(game.start()));
    for (const char letter : movesOf(game)) {
        twin.step(moveFor(letter));
        host.type(std::string(1, letter)).wait(100ms).type("p").then([&, score = twin.score()] {
            EXPECT_EQ(namesOfFiles(host, "data/best"),
                      score > 2 ? Names{nameOfBest(score)} : Names());
        });
        host.type("p");
    }
    host.run(smallSwitches());
}

TEST(BestGame, TheOldBestKeepsItsRecordingIfTheNewOneMovesToAnotherList) {
    FakeHost host;
    playSmall(host, 4, 2);
    playSmall(host, 6);
    host.type("-p").wait(130ms).run("/resume");
    EXPECT_EQ(namesOfFiles(host, "data/best"), (Names{nameOfBest(4, 2), nameOfBest(6, 1, 8)}));
    EXPECT_TRUE(host.home.read("data/best/" + nameOfBest(6, 1, 8)).starts_with("speed 8\n"));
}

TEST(BestGame, AGameThatDrawsLevelOnTheSameSeedLeavesTheOthersFileAlone) {
    FakeHost host;
    playAlong(host, smallGame(4)).wait(5s).run(smallSwitches());
    const Names before = namesOfFiles(host, "data/best");
    ASSERT_EQ(before, Names{nameOfBest(4)});
    const std::string first = host.home.read("data/best/" + nameOfBest(4));

    const std::string moves = movesOf(smallGame(5));
    playAlong(host, smallGame(4)).type("pp");
    for (const char letter : moves.substr(movesOf(smallGame(4)).size())) {
        host.type(std::string(1, letter)).wait(100ms);
    }
    host.run(smallSwitches());
    EXPECT_EQ(namesOfFiles(host, "data/best"), (Names{nameOfBest(4), nameOfBest(5)}));
    EXPECT_EQ(host.home.read("data/best/" + nameOfBest(4)), first);
}

SavedGame savedSmall(int score, Seed seed) {
    const GameSetup setup{.rules = classicRules(), .size = Size{12, 8}, .speed = kClassicSpeed};
    return {setup, std::make_shared<Game>(smallGame(score, seed)),
            ScoreEntry{setup.scoreListAt(kClassicSpeed), {score, "2026-12-25", seed}}};
}

TEST(BestGame, TwoWindowsKeepEachOthersGames) {
    FakeHost host;
    PlayerFiles one(host, host.features);
    PlayerFiles other(host, host.features);
    one.checkpoint(savedSmall(4, 1), true, host.date);
    other.finishGame(savedSmall(9, 2), true, host.date);
    one.finishGame(savedSmall(5, 1), true, host.date);
    EXPECT_EQ(namesOfFiles(host, "data/best"), (Names{nameOfBest(5, 1), nameOfBest(9, 2)}));
}

TEST(BestGame, TheRecordingOfAnEntryStaysUntilTheScoresNoLongerHaveIt) {
    FakeHost host;
    PlayerFiles files(host, host.features);
    files.checkpoint(savedSmall(4, 1), true, host.date);
    OwnedStream lock = DataFolder(host).lock(DataFolder::File::scores, Patience::none);
    files.checkpoint(savedSmall(5, 1), true, host.date);
    EXPECT_EQ(namesOfFiles(host, "data/best"), (Names{nameOfBest(4), nameOfBest(5)}));
    lock.reset();
    EXPECT_EQ(files.finish().front(), "");
    EXPECT_EQ(namesOfFiles(host, "data/best"), Names{nameOfBest(5)});
}

TEST(BestGame, OneThatAnotherWindowHoldsUpIsSavedLater) {
    FakeHost host;
    PlayerFiles files(host, host.features);
    OwnedStream lock = DataFolder(host).lockRecordings(Patience::none);
    files.finishGame(savedSmall(4, 1), true, host.date);
    EXPECT_EQ(namesOfFiles(host, "data/best"), Names());
    lock.reset();
    EXPECT_EQ(files.finish().front(), "");
    EXPECT_EQ(namesOfFiles(host, "data/best"), Names{nameOfBest(4)});
}

TEST(ScoresPage, ReplaysAndRacesTheBestGame) {
    FakeHost host({120, 30});
    playSmall(host, 6);
    playSmall(host, 4);
    host.choose("Scores").look().choose("Classic").choose("Replay it").look().type("q");
    host.choose("Race it").look().type("q").send(Event::Kind::escape).choose("All scores").look();
    host.run("/menu /look:classic");
    EXPECT_TRUE(host.shows(0, "best 6 on 12x8, speed 10"));
    EXPECT_TRUE(host.shows(1, concat("Move 0 of ", smallGame(6).moves())));
    EXPECT_TRUE(host.shows(2, "To beat: 6"));
    EXPECT_TRUE(host.shows(3, "  Place    Score  Date        Seed"));
}

TEST(ScoresPage, SaysWhatItHasOfScoresFromBeforeAndOfDamagedFiles) {
    FakeHost host({120, 30});
    makeFolder(host.home / "data");
    host.home.write("data/scores.txt", "snake-scores 1\n12x8 10 classic 57 2026-12-24 42\n");
    host.choose("Scores").choose("Classic").look().run("/menu");
    playSmall(host, 4);
    host.choose("Scores").choose("Classic").look().run("/menu");
    host.home.write("data/best/" + nameOfBest(4), "snake-recording 1\n");
    host.choose("Scores").choose("Classic").look().run("/menu");
    EXPECT_TRUE(host.shows(0, "no recording"));
    EXPECT_TRUE(host.shows(1, "place 2"));
    EXPECT_TRUE(host.shows(2, "damaged"));
}

TEST(RecordedSpeed, StandsAboveTheRecordingUnlessItIsTheClassicOne) {
    FakeHost host;
    const Game game = smallGame(4);
    const std::string record = smallSwitches() + "/record:" + host.home / "game";
    playAlong(host, game, 20).run(record + " /speed:20");
    EXPECT_EQ(host.home.read("game"), "speed 20\n" + recordingText(game));
    host.look().run("/replay:" + host.home / "game");
    EXPECT_TRUE(host.shows(0, "Speed: 20"));
    EXPECT_EQ(playAlong(host, game).run(record), 0) << host.errors;
    EXPECT_EQ(host.home.read("game"), recordingText(game));
    host.wait(1s).run(record + " /auto /speed:50");
    EXPECT_TRUE(host.home.read("game").starts_with(kRecordingMark));
}

TEST(RecordedSpeed, AnyOtherLineThereIsStillATitle) {
    const auto speedWith = [](const std::string& above) {
        return parseRecordedGame(above + sample("recording-1.txt"), programFeatures()).speed;
    };
    EXPECT_EQ(speedWith("My game\n Speed  15 # fast\n```\n"), 15);
    for (const char* title : {"speed demon\n", "speed 0\n", "speed 100001\n", "top speed 15\n"}) {
        EXPECT_EQ(speedWith(title), std::nullopt) << title;
        EXPECT_FALSE(startsAsRecording(title + sample("recording-1.txt"))) << title;
    }
    EXPECT_EQ(parseRecordedGame(sample("recording-1-speed.txt"), programFeatures()).speed, 15);
}

TEST(SaveKey, SavesEachGameOnceUnderANewNameAndSaysWhere) {
    FakeHost host({200, 40});
    const std::string name = "snake-classic-2026-12-25-score-4";
    makeFolder(host.home / "data/saved");
    host.home.write("data/saved/" + name + ".txt", "Ann's");
    playAlong(host.type("f"), smallGame(4)).wait(5s).look().type("ff").look();
    host.run(smallSwitches());
    const std::string file = nameOf(host.home.pathOf("data") / "saved" / (name + "-2.txt"));
    EXPECT_TRUE(host.shows(0, "f save"));
    EXPECT_TRUE(host.shows(1, "Saved as " + file));
    EXPECT_EQ(host.output, concat("Score: 4\nSaved as ", file, '\n'));
    EXPECT_EQ(host.windowHolds, 1);
    EXPECT_EQ(namesOfFiles(host, "data/saved"), (Names{name + ".txt", name + "-2.txt"}));
    EXPECT_EQ(host.home.read("data/saved/" + name + ".txt"), "Ann's");
    EXPECT_EQ(bytesOf(pathOf(file)), host.home.read("data/last-game.txt"));
}

TEST(SaveKey, NamesEachKindOfGame) {
    FakeHost host;
    const std::string level = host.home.write("Анна;..v2.txt", sample("level-1.txt"));
    host.type("d").wait(9s).type("f").run("/seed:1 /level:" + level);
    for (int life = 0; life < 3; ++life) {
        host.type("w").wait(30s);
    }
    host.type("f").run("/daily");
    host.wait(5min).look().type("y").run("/duel:easy /seed:1 /keys:esdf");
    EXPECT_TRUE(host.shows(0, "y save"));
    const Names names = namesOfFiles(host, "data/saved");
    const std::vector sorted(names.begin(), names.end());
    ASSERT_EQ(sorted.size(), 3U);
    EXPECT_EQ(sorted[0], "snake-daily-2026-12-25-score-0.txt");
    EXPECT_TRUE(sorted[1].starts_with("snake-duel-")) << sorted[1];
    EXPECT_TRUE(sorted[2].starts_with("snake-Анна-v2-2026-12-25-score-")) << sorted[2];
}

TEST(SaveKey, SaysWhyItFailedAndCanBeTriedAgain) {
    FakeHost host({200, 40});
    makeFolder(host.home / "data");
    host.home.write("data/saved", "a file");
    host.wait(5s).type("f").look().then(
        [&] { removeFile(host.home / "data/saved", Patience::none); });
    host.type("f").look().run(smallSwitches());
    EXPECT_TRUE(host.shows(0, "Not saved: cannot write"));
    EXPECT_TRUE(host.shows(1, "Saved as"));
}

}  // namespace
}  // namespace snake
