// Random levels, endless games, and the stars of the stages.

#include "game/stored/player_files.h"
#include "levels/built_in_levels.h"
#include "levels/start.h"
#include "levels/tour/tour.h"
#include "support/fake_host.h"
#include "support/helpers.h"
#include "support/saved_forms.h"
#include "support/stage_games.h"

namespace snake {
namespace {

TEST(RandomLevel, IsSymmetricHasATourAndDiffersFromTheLast) {
    Random random(1);
    for (Seed seed = 0; seed < 60; ++seed) {
        const Size size =
            seed % 2 == 0 ? kClassicSize : Size{8 + random.below(30), 8 + random.below(20)};
        const Board board(randomLevel(size, seed, seed % 3 == 0 ? 100 : 20));
        const std::vector<Point>& walls = board.layout().innerWalls;
        ASSERT_FALSE(walls.empty());
        ASSERT_EQ(board.size(), (Size{size.width / 2 * 2, size.height / 2 * 2}));
        ASSERT_EQ(std::ssize(board.playableCells()) + std::ssize(walls), board.size().area());
        for (const Point wall : walls) {
            ASSERT_EQ(board.ground(board.cellAt(
                          Point{board.size().width + 1, board.size().height + 1} - wall)),
                      Board::Ground::wall);
        }
        ASSERT_EQ(findTour(board).answer, TourVerdict::Answer::found) << seed;
        ASSERT_TRUE(findDuelStart(board).keepsSides);
        ASSERT_NE(randomLevel(kClassicSize, seed), randomLevel(kClassicSize, seed + 1));
    }
}

// A change here changes every seed that players have shared, and every daily game.
TEST(RandomLevel, ASeedAlwaysGivesTheSameBoard) {
    FakeHost host;
    host.run("/check /level:random /size:16x10 /seed:1");
    host.output.erase(0, host.output.find('#'));
    EXPECT_EQ(host.output.substr(0, host.output.find("\n\n") + 1),
              "##################\n"
              "#                #\n"
              "#o*              #\n"
              "#      ####      #\n"
              "#      ####      #\n"
              "###            ###\n"
              "###            ###\n"
              "#      ####      #\n"
              "#      ####      #\n"
              "#                #\n"
              "#                #\n"
              "##################\n");
}

TEST(RandomLevel, ComesBeforeAPlayersOwnLevelOfThatName) {
    FakeHost host;
    std::filesystem::create_directories(host.home.pathOf("data/levels"));
    host.home.write("data/levels/random.txt", sample("level-1.txt"));
    host.look().run("/level:random /size:16x10");
    host.look().run("/level:random.txt");
    EXPECT_TRUE(host.shows(0, "Size: 16x10"));
    EXPECT_TRUE(host.shows(1, "Size: 6x5"));
    EXPECT_EQ(FakeHost().run("/level:random /size:7x9"), 2);
}

TEST(Endless, RisesWithoutEndAndPaysForQuickPlay) {
    EXPECT_GT(endlessStage(100, 1).speed, 40);
    EXPECT_TRUE(endlessStage(3, 1).layout.wraps);
    EXPECT_FALSE(endlessStage(4, 1).layout.wraps);
    EXPECT_GT(endlessStage(10, 1).layout.innerWalls.size(),
              2 * endlessStage(1, 1).layout.innerWalls.size());
    Game quick = stagesGame(1, endlessRules());
    Game slow = quick;
    EXPECT_EQ(livesOf(quick), 3);
    for (const char move : std::string_view("dsawdsawdsawdsawdsawdsaw")) {
        slow.step(moveFor(move));
    }
    pilotUntil(quick, [&] { return eatenInStage(quick) == 1; });
    pilotUntil(slow, [&] { return eatenInStage(slow) == 1; });
    EXPECT_EQ(quick.score(), 5);
    EXPECT_EQ(slow.score(), 1);
}

TEST(Progress, DuelsAreListedWithTheScores) {
    FakeHost host;
    std::filesystem::create_directories(host.home.pathOf("data"));
    host.home.write("data/progress.txt", sample("progress-1.txt"));
    host.run("/scores");
    EXPECT_EQ(host.output, "Duels\n  Level      Won     Lost\n      1        2        1\n");
}

TEST(Progress, ReadsHoweverItWasSavedAndIsWrittenInAlphabeticalOrder) {
    for (const std::string& form : savedForms(sample("progress-1.txt"))) {
        EXPECT_EQ(parseProgress(form, programFeatures()).contents.text(programFeatures()),
                  "snake-progress 1\n"
                  "daily 2026-12-22 best 80 late\n"
                  "daily 2026-12-23 best 57\n"
                  "daily 2026-12-24 best 120\n"
                  "opponent 1 won 2 lost 1\n"
                  "stage 1 stars 3\n"
                  "stage 2 stars 1\n");
    }
    const std::string scores = sample("scores-2.txt");
    EXPECT_EQ(toText(parseScores(scores, programFeatures()).contents, programFeatures()), scores);
}

TEST(Stars, AreForClearingForLosingNoLifeAndForBeingQuick) {
    const auto starsAfter = [](std::string_view firstMoves) {
        Game game = stagesGame(1);
        for (const char move : firstMoves) {
            if (game.isRoundOver()) {
                game.startNextRound();
            }
            game.step(moveFor(move));
        }
        pilotUntil(game, [&] { return game.roundWinner().has_value(); });
        Progress progress;
        game.rules().noteProgress(progress, game, {});
        return progress.text(programFeatures());
    };
    EXPECT_EQ(starsAfter(""), "snake-progress 1\nstage 1 stars 3\n");
    EXPECT_EQ(starsAfter("wwwwwwwwww"), "snake-progress 1\nstage 1 stars 2\n");
    EXPECT_EQ(starsAfter(replaced(std::string(30, '.'), ".", "dsaw")),
              "snake-progress 1\nstage 1 stars 2\n");
}

TEST(Stars, LetAGameStartFromAStageReachedOutsideTheScores) {
    FakeHost host({80, 24});
    EXPECT_EQ(host.run("/stages:3"), 1);
    EXPECT_TRUE(holds(host.errors, "not reached stage 3"));
    std::filesystem::create_directories(host.home.pathOf("data"));
    const std::string released = "snake-scores 1\n28x20 10 stages 60 2026-12-25 7 stage 3\n";
    host.home.write("data/scores.txt", released);
    Game twin = stagesGame(1, tenStagesRules(3));
    pilotUntil(twin, [&] { return twin.roundWinner().has_value(); });
    for (const char letter : movesOf(twin)) {
        host.type(std::string(1, letter)).wait(timeOfMove(twin));
    }
    EXPECT_EQ(host.look().run("/stages:3 /seed:1"), 0);
    host.choose("More games").choose("Stages").look().run("/menu");
    EXPECT_TRUE(host.shows(0, "*  *  *"));
    EXPECT_TRUE(host.shows(1, "3 Pond        **"));
    EXPECT_TRUE(host.shows(1, "4 Courtyard   ---"));
    EXPECT_TRUE(host.shows(1, "5 Stairs      locked"));
    EXPECT_EQ(host.home.read("data/scores.txt"), released);
    EXPECT_EQ(host.run("/resume"), 0);
}

}  // namespace
}  // namespace snake
