#include "game/replay.h"
#include "game/stored/recording_file.h"
#include "game/stored/recording_text.h"
#include "support/games.h"
#include "support/helpers.h"
#include "support/parsers.h"
#include "support/saved_forms.h"

namespace snake {
namespace {

Game gameIn(std::string_view text) {
    return parseRecording(text, programFeatures());
}

Recording recordingIn(std::string_view text) {
    return gameIn(text).recording().value();
}

std::string causeOfEndIn(const Game& duel) {
    return duel.rules().verdict(duel, {}).cause;
}

TEST(Recording, TheManualsExamplesLoad) {
    int examples = 0;
    for (const std::string& block : piecesOf(sample("../../docs/files.md"), "`")) {
        if (block.starts_with("\nsnake-recording")) {
            EXPECT_NO_THROW(gameIn(block)) << block;
            ++examples;
        }
    }
    EXPECT_EQ(examples, 4);
}

TEST(Recording, Format1ReadsAndWritesBackUnchanged) {
    EXPECT_EQ(recordingText(gameIn(sample("recording-1.txt"))), sample("recording-1.txt"));
    Replay replay(recordingIn(sample("recording-1.txt")));
    replay.seek(replay.lastMoment());
    const Game& last = replay.game();
    EXPECT_EQ(last.snake().length(), 4);
    EXPECT_EQ(last.board().pointOf(last.snake().head()), (Point{5, 6}));
}

TEST(Recording, NeedsOnlyASizeAndFood) {
    EXPECT_EQ(
        recordingIn("snake-recording 1\nsize 29x29\nfood 7,3 dddd\n").rounds.at(0).foods.size(),
        1U);
}

TEST(Recording, ReadsHoweverItWasSaved) {
    for (const char* name : {"recording-1.txt", "recording-2.txt", "recording-3.txt",
                             "recording-4.txt", "recording-5.txt"}) {
        // Format 2 is read, but no longer written.
        const std::string written = replaced(sample(name), "recording 2", "recording 4");
        for (const std::string& form : savedForms(sample(name))) {
            EXPECT_EQ(recordingText(gameIn(form)), written) << printable(form);
        }
    }
}

TEST(Recording, AnAlteredFileIsRefusedWithItsLine) {
    const auto altered = [](const std::string& from, const std::string& to) {
        return complaintOf(gameIn, replaced(sample("recording-1.txt"), from, to));
    };
    EXPECT_TRUE(holds(altered("ing 1", "ing 99"),
                      "line 1: this recording has format 99, and needs a newer"));
    EXPECT_TRUE(holds(altered("snake-", ""), "line 1: this is not a recording"));
    EXPECT_TRUE(holds(altered("29x29", "3x29"), "line 2: \"3x29\" is not a size"));
    EXPECT_TRUE(holds(altered("seed", "sead"), "line 3: \"sead\" is not a setting"));
    EXPECT_TRUE(holds(altered("7,3", "3,3"), "line 5: the food at 3,3 is not on a free cell"));
    EXPECT_TRUE(holds(altered("7,3", "7,99"), "line 5: the food at 7,99"));
    EXPECT_TRUE(holds(altered("dddd", "ddxd"), "line 5: move 3 is \"x\""));
    EXPECT_TRUE(holds(altered("dddd", "ddad"), "line 5: move 4 comes after the snake has crashed"));
    EXPECT_TRUE(holds(altered("dddd", "ddddd"), "line 5: move 5 comes after the food"));
    EXPECT_TRUE(holds(altered("dddd", "wwww"), "line 5: move 4 comes after the snake has crashed"));
    EXPECT_TRUE(holds(altered("dddd", "ddd"), "line 6: there is new food"));
}

TEST(Recording, ReadsAsItWasPastedIntoAPost) {
    const std::string clean = sample("recording-1.txt");
    EXPECT_EQ(recordingText(gameIn("My best game\n\n```\n" + clean + "```\nBeat that!\n")), clean);
    EXPECT_TRUE(holds(complaintOf(gameIn, clean + "\n" + clean), "line 9: a second recording"));
}

TEST(Recording, ACharacterThatCannotBeShownIsNamedByItsCode) {
    const auto altered = [](const std::string& from, const std::string& to) {
        return complaintOf(gameIn, replaced(sample("recording-1.txt"), from, to));
    };
    EXPECT_TRUE(holds(altered("snake", "\u200Bsnake"), "line 1, column 1: U+200B is a character"));
    EXPECT_TRUE(holds(altered("dddd", "dd\u00ADdd"), "line 5, column 12: U+00AD is a character"));
    EXPECT_TRUE(holds(altered("29x", "29\xD7"), "line 2, column 8: the byte 0xD7 is not UTF-8"));
    EXPECT_TRUE(holds(altered("dddd", "ddéd"), "line 5: move 3 is \"é\""));
}

TEST(Recording, AFileCutBeforeItsLastMoveIsRefused) {
    const std::string whole = sample("recording-1.txt");
    for (std::size_t size = 0; size < whole.find("\nfood 20"); ++size) {
        EXPECT_TRUE(holds(complaintOf(gameIn, whole.substr(0, size)), "line ")) << size;
    }
}

TEST(Recording, Utf16WithNoMarkIsRefused) {
    for (const bool isBigEndian : {false, true}) {
        EXPECT_TRUE(holds(complaintOf(gameIn, utf16Bytes(sample("recording-1.txt"), isBigEndian)),
                          "UTF-16"));
    }
}

TEST(Recording, AnyMistakeInItsLevelGetsOneMessage) {
    for (const char* row : {"#.#?.#", "#.##.", "#.##..#", "..##.#", "#.#*.#"}) {
        EXPECT_EQ(complaintOf(gameIn, replaced(sample("recording-1-level.txt"), "#.##.#", row)),
                  "line 10: the level is no rectangle of # and . with room for one *.")
            << row;
    }
}

TEST(Recording, AKindOfGameThatIsNotKnownNeedsANewerVersion) {
    const std::string named = sample("recording-5.txt");
    EXPECT_THROW(gameIn(replaced(named, "duel", "race")), NewerFormat);
    EXPECT_TRUE(holds(complaintOf(gameIn, replaced(named, "game duel\n", "")),
                      "line 2: expected \"game\" and its kind"));
}

TEST(DuelRecording, Format2PlaysToItsEnd) {
    Replay replay(recordingIn(sample("recording-2.txt")));
    replay.seek(2);
    EXPECT_EQ(causeOfEndIn(replay.game()), "The heads met, and the longer wins");
    replay.seek(replay.lastMoment());
    EXPECT_EQ(causeOfEndIn(replay.game()), "Bot failed");
    EXPECT_EQ(replay.game().score(), 2);
}

TEST(DuelRecording, Format5HasNamesInAnyScriptAndAForfeitByBoth) {
    Replay replay(recordingIn(sample("recording-5.txt")));
    EXPECT_EQ(replay.recording().start.players, (std::vector<std::string>{"Змейка", "贪吃蛇_2"}));
    replay.seek(2);
    EXPECT_EQ(causeOfEndIn(replay.game()), "Both failed");
    EXPECT_EQ(replay.game().roundWinner(), std::nullopt);
    replay.seek(replay.lastMoment());
    EXPECT_EQ(replay.game().moves(), 4) << "a forfeit is no move";
    EXPECT_EQ(replay.game().score(), 1);
}

TEST(DuelRecording, Format5IsWrittenOnlyWhereFormat4WouldNotDo) {
    const auto markFor = [](const std::string& name, const std::vector<Side>& forfeits) {
        Game duel = duelGame(makeBoard({.size = {8, 8}}), 1, {"you", name});
        duel.forfeit(forfeits);
        const std::string text = recordingText(duel);
        EXPECT_TRUE(parsers::isSameRecording(recordingIn(text), duel.recording().value())) << text;
        return text.substr(0, text.find('\n'));
    };
    EXPECT_EQ(markFor("eight888", {kSecond}), "snake-recording 4");
    EXPECT_EQ(markFor("bot", {kFirst, kSecond}), "snake-recording 5");
    for (const char* name : {"nine99999", "Bot", "my_bot", "蛇"}) {
        EXPECT_EQ(markFor(name, {kSecond}), "snake-recording 5") << name;
    }
}

TEST(DuelRecording, FoodMovesInFormat4AndStaysInFormat2) {
    const std::string moving = sample("recording-4.txt");
    EXPECT_TRUE(
        holds(complaintOf(gameIn, replaced(moving, "ing 4", "ing 2")), "there is new food"));

    const std::string laps(20, '.');
    const std::string circling =
        replaced(sample("recording-2.txt"), "ww ss",
                 replaced(laps, ".", "sawd") + " " + replaced(laps, ".", "wdsa"));
    Replay replay(recordingIn(circling));
    for (std::int64_t moment = 3; moment < replay.lastMoment(); ++moment) {
        replay.seek(moment);
        EXPECT_EQ(replay.game().round().food(), replay.game().board().cellAt({8, 1})) << moment;
    }
    EXPECT_GT(replay.recording().rounds.at(1).foods.size(), 1U) << "the reader lays it again";
    EXPECT_TRUE(holds(complaintOf(gameIn, replaced(circling, "ing 2", "ing 4")),
                      "comes after the food has moved"));
}

TEST(DuelRecording, AnAlteredFileIsRefusedWithItsLine) {
    const auto altered = [](const std::string& from, const std::string& to) {
        return complaintOf(gameIn, replaced(sample("recording-2.txt"), from, to));
    };
    EXPECT_TRUE(holds(altered("you bot", "you"), "line 4: expected two names"));
    EXPECT_TRUE(holds(altered("you", "y#u"), "line 4: expected two names"));
    EXPECT_TRUE(holds(altered("players", "food"), "line 4: expected a setting or \"round\""));
    for (const char* const start : {"3,3 1,3 6,4", "3,3 2,3 7,4", "3,3 2,3 99,4", "6,4 5,4 6,4"}) {
        EXPECT_TRUE(holds(altered("3,3 2,3 6,4", start), "line 5: each snake needs"));
    }
    EXPECT_TRUE(holds(altered("4,3", "6,4"), "line 6: the food at 6,4 is not on a free cell"));
    EXPECT_TRUE(
        holds(altered("3 d a", "3 d aa"), "line 6: the first snake has 1 moves, and the second 2"));
    EXPECT_TRUE(holds(altered("3 d a", "3 d x"), "line 6: move 1 is \"x\""));
    EXPECT_TRUE(holds(altered("3 d a", "3 dd aa"), "line 6: move 2 comes after the food"));
    EXPECT_TRUE(
        holds(altered("1 s a", "1 ss aa"), "line 7: move 2 comes after the end of the round"));
    EXPECT_TRUE(holds(altered("1 s a", "1 w a"), "line 8: a new round starts, but the last"));
    EXPECT_TRUE(holds(altered("ww ss", "www sss"), "line 10: there is a forfeit after the end"));
    EXPECT_TRUE(
        holds(altered("second", "third"), "line 10: a forfeit is by first, second or both"));
    EXPECT_TRUE(holds(altered("end", "end\nend"), "line 12: there is more after the end"));
    const std::string round = "round 3,3 2,3 6,4 7,4\nforfeit second\n";
    EXPECT_TRUE(
        holds(altered("end", round + round + "end"), "line 13: there is a round after the end"));
}

TEST(DuelRecording, AFileCutAnywhereIsRefused) {
    for (const std::string& whole : {sample("recording-2.txt"), sample("recording-5.txt")}) {
        for (std::size_t size = 0; size < whole.rfind("end") + 3; ++size) {
            EXPECT_TRUE(holds(complaintOf(gameIn, whole.substr(0, size)), "line ")) << size;
        }
    }
}

}  // namespace
}  // namespace snake
