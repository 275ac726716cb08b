#include "play/replay.h"
#include "storage/recording_format.h"
#include "support/helpers.h"
#include "support/saved_forms.h"
#include "support/solo_games.h"

namespace snake {
namespace {

Game lastOf(const Recording& recording) {
    Replay replay(recording);
    SoloGame solo = replay.gameAfter(0);
    playToEnd(solo, replay);
    return solo.game();
}

TEST(Recording, Format1ReadsAndWritesBackUnchanged) {
    const Recording recording = parseRecording(sample("recording-1.txt"));
    EXPECT_EQ(toText(recording), sample("recording-1.txt"));
    const Game last = lastOf(recording);
    EXPECT_EQ(last.length(), 4);
    EXPECT_EQ(last.board().pointOf(last.head()), (Point{5, 6}));
}

TEST(Recording, NeedsOnlyASizeAndFood) {
    EXPECT_EQ(parseRecording("snake-recording 1\nsize 29x29\nfood 7,3 dddd\n").meals.size(), 1U);
}

TEST(Recording, ReadsHoweverItWasSaved) {
    const std::string clean = sample("recording-1.txt");
    for (const std::string& form : savedForms(clean)) {
        EXPECT_EQ(parseRecording(form), parseRecording(clean)) << printable(form);
    }
}

TEST(Recording, AnAlteredFileIsRefusedWithItsLine) {
    const auto altered = [](const std::string& from, const std::string& to) {
        return complaintOf(parseRecording, replaced(sample("recording-1.txt"), from, to));
    };
    EXPECT_TRUE(
        holds(altered("ing 1", "ing 3"), "line 1: this recording has format 3, and needs a newer"));
    EXPECT_TRUE(holds(altered("snake-", ""), "line 1: this is not a recording"));
    EXPECT_TRUE(holds(altered("29x29", "3x29"), "line 2: \"3x29\" is not a size"));
    EXPECT_TRUE(holds(altered("seed", "sead"), "line 3: \"sead\" is not a setting"));
    EXPECT_TRUE(holds(altered("7,3", "3,3"), "line 5: the food at 3,3 is not on a free cell"));
    EXPECT_TRUE(holds(altered("7,3", "7,99"), "line 5: the food at 7,99"));
    EXPECT_TRUE(holds(altered("dddd", "ddxd"), "line 5: move 3 is \"x\""));
    EXPECT_TRUE(holds(altered("dddd", "ddad"), "line 5: move 3 is a 180-degree turn"));
    EXPECT_TRUE(holds(altered("dddd", "ddddd"), "line 5: move 5 comes after the food"));
    EXPECT_TRUE(holds(altered("dddd", "wwww"), "line 5: move 4 comes after the snake has crashed"));
    EXPECT_TRUE(holds(altered("dddd", "ddd"), "line 6: there is new food"));
}

TEST(Recording, ReadsAsItWasPastedIntoAPost) {
    const std::string clean = sample("recording-1.txt");
    EXPECT_EQ(parseRecording("My best game\n\n```\n" + clean + "```\nBeat that!\n"),
              parseRecording(clean));
    EXPECT_TRUE(
        holds(complaintOf(parseRecording, clean + "\n" + clean), "line 9: a second recording"));
}

TEST(Recording, ACharacterThatCannotBeShownIsNamedByItsCode) {
    const auto altered = [](const std::string& from, const std::string& to) {
        return complaintOf(parseRecording, replaced(sample("recording-1.txt"), from, to));
    };
    EXPECT_TRUE(holds(altered("snake", "\u200Bsnake"), "line 1, column 1: U+200B is a character"));
    EXPECT_TRUE(holds(altered("dddd", "dd\u00ADdd"), "line 5, column 12: U+00AD is a character"));
    EXPECT_TRUE(holds(altered("29x", "29\xD7"), "line 2, column 8: the byte 0xD7 is not UTF-8"));
    EXPECT_TRUE(holds(altered("dddd", "ddéd"), "line 5: move 3 is \"é\""));
}

TEST(Recording, AFileCutBeforeItsLastMoveIsRefused) {
    const std::string whole = sample("recording-1.txt");
    for (std::size_t size = 0; size < whole.find("\nfood 20"); ++size) {
        EXPECT_TRUE(holds(complaintOf(parseRecording, whole.substr(0, size)), "line ")) << size;
    }
}

TEST(Recording, AnyGamePlaysBackAsItWent) {
    for (Seed seed = 0; seed < 200; ++seed) {
        Random random(seed);
        SoloGame solo(makeBoard({.size = {4, 6}}), seed, true);
        for (int moves = random.below(200); moves > 0 && !solo.game().isOver(); --moves) {
            const bool slips = random.below(100) == 0 && solo.game().heading() != Direction::up;
            const Direction move = slips ? Direction::down : tourMove(solo.game());
            solo.step(move == opposite(solo.game().heading()) ? solo.game().heading() : move);
        }
        const Game last = lastOf(parseRecording(toText(solo.recording().value())));
        ASSERT_EQ(last.body(), solo.game().body());
        ASSERT_EQ(last.food(), solo.game().food());
        ASSERT_EQ(last.crashed(), solo.game().crashed());
    }
}

}  // namespace
}  // namespace snake
