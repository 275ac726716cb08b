#include "storage/duel_format.h"

#include "play/duel_replay.h"
#include "play/game_setup.h"
#include "storage/recording_format.h"
#include "support/duels.h"
#include "support/helpers.h"
#include "support/saved_forms.h"
#include "support/solo_games.h"

namespace snake {
namespace {

DuelRecording parseDuel(const std::string& file) {
    return std::get<DuelRecording>(parseAnyRecording(file));
}

TEST(DuelRecording, Format2ReadsAndWritesBackUnchanged) {
    DuelReplay replay(parseDuel(sample("recording-2.txt")));
    EXPECT_EQ(toText(replay.recording()), sample("recording-2.txt"));
    replay.seek(2);
    EXPECT_EQ(replay.duel().end(), Duel::End::headsMet);
    replay.seek(replay.lastMoment());
    EXPECT_EQ(replay.duel().end(), Duel::End::forfeit);
    EXPECT_EQ(replay.tally().wins(kFirst), 2);
}

TEST(DuelRecording, ReadsHoweverItWasSaved) {
    const std::string clean = sample("recording-2.txt");
    for (const std::string& form : savedForms(clean)) {
        EXPECT_EQ(parseDuel(form), parseDuel(clean)) << printable(form);
    }
}

TEST(DuelRecording, AnAlteredFileIsRefusedWithItsLine) {
    const auto altered = [](const std::string& from, const std::string& to) {
        return complaintOf(parseDuel, replaced(sample("recording-2.txt"), from, to));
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
    EXPECT_TRUE(holds(altered("second", "third"), "line 10: a forfeit is by first or second"));
    EXPECT_TRUE(holds(altered("end", "end\nend"), "line 12: there is more after the end"));
    const std::string round = "round 3,3 2,3 6,4 7,4\nforfeit second\n";
    EXPECT_TRUE(
        holds(altered("end", round + round + "end"), "line 13: there is a round after the end"));
    EXPECT_TRUE(holds(complaintOf(parseRecording, sample("recording-2.txt")), "this is a duel"));
}

TEST(DuelRecording, AFileCutAnywhereIsRefused) {
    const std::string whole = sample("recording-2.txt");
    for (std::size_t size = 0; size < whole.rfind("end") + 3; ++size) {
        EXPECT_TRUE(holds(complaintOf(parseAnyRecording, whole.substr(0, size)), "line ")) << size;
    }
}

TEST(DuelRecording, EveryMomentOfAnyMatchPlaysBackAsItWent) {
    for (Seed seed = 0; seed < 12; ++seed) {
        const GameSetup setup{
            .size = Size{6, 5}, .wraps = seed % 2 == 0, .level = seed % 3 == 0 ? "maze" : ""};
        Match match(makeBoard(setup.duelLayoutFor(seed)), seed);
        match.record({"a", "b"});
        Wanderer player(seed);
        std::vector moments{std::pair(match.duel(), match.tally())};
        while (!match.tally().isFinal()) {
            match.duel().isOver() ? match.startNextRound() : match.askAndStep(player, player);
            moments.emplace_back(match.duel(), match.tally());
        }
        DuelReplay replay(parseDuel(toText(match.recording().value())));
        ASSERT_EQ(replay.recording(), match.recording());
        ASSERT_EQ(replay.lastMoment() + 1, std::ssize(moments));
        Random random(seed);
        for (int jump = 0; jump < 30; ++jump) {
            replay.seek(jump == 0 ? replay.lastMoment()
                                  : random.below(static_cast<int>(moments.size())));
            const auto& [duel, tally] = moments.at(static_cast<std::size_t>(replay.moment()));
            ASSERT_EQ(replay.duel().field().food(), duel.field().food());
            for (const Side side : kSides) {
                ASSERT_EQ(replay.duel().snake(side).body(), duel.snake(side).body());
                ASSERT_EQ(replay.tally().wins(side), tally.wins(side));
            }
        }
    }
}

}  // namespace
}  // namespace snake
