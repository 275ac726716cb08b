#include "game/stored/kept_game.h"
#include "game/stored/scores.h"
#include "support/fake_host.h"
#include "support/helpers.h"
#include "support/saved_forms.h"
#include "support/stage_games.h"

namespace snake {
namespace {

// Types some more of a game's moves, each in its time. The twin keeps track of where the game is.
void typeMoves(FakeHost& host, Game& twin, std::string_view moves) {
    for (const char letter : moves) {
        host.type(std::string(1, letter)).wait(timeOfMove(twin));
        twin.step(moveFor(letter));
        if (twin.isRoundOver() && !twin.isOver()) {
            host.wait(2s);
            twin.startNextRound();
        }
    }
}

Game stagesAfter(std::string_view moves) {
    Game game = stagesGame(1);
    for (const char letter : moves) {
        if (game.isRoundOver()) {
            game.startNextRound();
        }
        game.step(moveFor(letter));
    }
    return game;
}

SavedGame openKept(const std::string& text) {
    return KeptGame{text}.open(programFeatures());
}

std::string keptTextOf(const Game& game) {
    SavedGame saved = openKept(sample("kept-game-1-stages.txt"));
    saved.game = std::make_shared<Game>(game);
    saved.entry.value().score.points = game.score();
    return keptGameOf(saved, 1).text;
}

// As if a person had played so far and left.
void keepIn(FakeHost& host, const Game& game) {
    std::filesystem::create_directories(host.home.pathOf("data"));
    host.home.write("data/kept-game.txt", keptTextOf(game));
}

void keepAtFirstBonusOf(FakeHost& host, int stage) {
    Game game = stagesGame(1);
    pilotToBonusOf(game, stage);
    keepIn(host, game);
}

TEST(StagesMode, WaitsForTheFirstKeyAndNeverWakes) {
    FakeHost host({80, 24});
    host.type("a").wait(1ms).then([&] { host.wakes = 0; }).wait(1h).look();
    host.then([&] { EXPECT_EQ(host.wakes, 0); }).type("d").wait(1s).look().run("/stages /seed:1");
    EXPECT_EQ(host.screen(0),
              "##############################  Stage 1 of 10\n"
              "#                            #  Meadow\n"
              "#                            #  [--------]\n"
              "#                            #  Lives: 5\n"
              "#                            #  Score: 0\n"
              "#       ##                   #  Best: -\n"
              "#       ##                   #  Steer to start\n"
              "#                            #\n"
              "#           @                #  Size: 28x20\n"
              "#                            #  Seed: 1\n"
              "#   **                       #  Speed: 7\n"
              "#                            #\n"
              "#                            #  wasd  steer\n"
              "#                            #        or arrows\n"
              "#                            #  p     pause\n"
              "#                   ##       #  r     restart\n"
              "#                   ##       #  + -   speed\n"
              "#                            #  Tab   look\n"
              "#                            #  m     menu\n"
              "#                            #  q     quit\n"
              "#                            #\n"
              "##############################\n");
    EXPECT_EQ(host.head(1), (Point{12, 10}));
    EXPECT_EQ(host.output, "Score: 0\n");
    EXPECT_EQ(host.run("/resume"), 1) << "it ate nothing";
}

TEST(StagesMode, ACrashStaysInViewAndLateKeysStartNothing) {
    FakeHost host({80, 24});
    host.type("w").wait(1500ms).look().type("s").wait(1h).look();
    for (int life = 4; life > 0; --life) {
        host.type("w").wait(1min);
    }
    host.look().type("r").look().run("/stages /seed:1");
    EXPECT_TRUE(host.shows(0, "#####X##"));
    EXPECT_TRUE(host.shows(0, "Life lost"));
    EXPECT_TRUE(host.shows(1, "Lives: 4"));
    EXPECT_TRUE(host.shows(1, "Steer to start"));
    EXPECT_TRUE(host.shows(2, "Lives: 0"));
    EXPECT_TRUE(host.shows(2, "Game over"));
    EXPECT_TRUE(host.shows(3, "Lives: 5"));
}

TEST(StagesMode, AHeldKeyCostsOneLifeOnly) {
    FakeHost host({80, 24});
    for (int repeat = 0; repeat < 300; ++repeat) {
        host.type("w").wait(33ms);
    }
    host.look().wait(500ms).look().run("/stages /seed:1");
    EXPECT_TRUE(host.shows(0, "Lives: 4"));
    EXPECT_TRUE(host.shows(0, "Life lost"));
    EXPECT_TRUE(host.shows(1, "Lives: 4"));
    EXPECT_TRUE(host.shows(1, "Steer to start"));
}

TEST(StagesMode, TheMenuSaysHowFarTheKeptGameHasCome) {
    FakeHost host({80, 24});
    keepAtFirstBonusOf(host, 3);
    host.type("\r").look().run("/menu");
    EXPECT_TRUE(host.shows(0, "stage 3, 5 lives, score 49"));
}

TEST(StagesMode, ShowsTheBarAndTheBonus) {
    FakeHost host({80, 24});
    keepAtFirstBonusOf(host, 3);
    host.type("p").wait(1ms).look().run("/resume");
    EXPECT_EQ(host.screen(0),
              "##############################  Stage 3 of 10\n"
              "#                            #  Pond\n"
              "#                            #  [====------]\n"
              "#                            #  Lives: 5\n"
              "#*                           #  Score: 49\n"
              "#*                           #  Best: 49\n"
              "#*                           #\n"
              "#**          ####            #  Bonus: 9\n"
              "# *        ########          #  wasd  steer\n"
              "# *       ##########         #        or arrows\n"
              "# *       ##########         #  p     pause\n"
              "# *       ##########         #  m     menu\n"
              "#         ##########         #\n"
              "#          ########          #\n"
              "#            ####            #\n"
              "#                            #\n"
              "#                            #\n"
              "#                          @ #\n"
              "#                            #\n"
              "#9                           #\n"
              "#                            #\n"
              "##############################\n");
}

TEST(StagesMode, TakesTheLooksTheKeysAndASpeed) {
    FakeHost host({80, 24});
    host.type("z").wait(1s).type("p").look();
    EXPECT_EQ(host.run("/stages /seed:1 /wide /lines /mono /keys:zqsd /speed:5"), 0);
    EXPECT_EQ(host.seen.at(0).at({10, 7}), (Glyph{'^', kReversed}));
    EXPECT_TRUE(host.shows(0, "Speed: 3"));
    EXPECT_TRUE(host.shows(0, "zqsd  steer"));
}

TEST(StagesMode, RefusesWhatMakesNoSense) {
    for (const std::string other : {"/size:9x9", "/wrap", "/level:rooms", "/auto", "/duel", "/maze",
                                    "/replay", "/bench", "/bot:x", "/resume"}) {
        FakeHost host;
        EXPECT_EQ(host.run("/stages " + other), 2) << other;
        EXPECT_TRUE(holds(host.errors, "makes no sense beside"));
    }
    FakeHost small({60, 20});
    EXPECT_EQ(small.run("/stages"), 1);
    EXPECT_TRUE(holds(small.errors, "needs a window of 48x22"));
}

TEST(StagesMode, GoesOnFromStageToStageAcrossBreaksWithOneScore) {
    Game unbroken = stagesGame(1);
    pilotToBonusOf(unbroken, 2);
    FakeHost host({48, 22});
    Game twin = stagesGame(1);
    std::string command = "/stages /seed:1";
    constexpr std::size_t kMovesASitting = 51;
    for (std::size_t at = 0; at < movesOf(unbroken).size(); at += kMovesASitting) {
        typeMoves(host.type(at == 0 ? "" : "p"), twin,
                  movesOf(unbroken).substr(at, kMovesASitting));
        ASSERT_EQ(host.look().run(std::exchange(command, "/resume")), 0) << host.errors;
        EXPECT_EQ(std::ranges::count(host.home.read("data/scores.txt"), '\n'), 2);
    }
    EXPECT_TRUE(holds(host.home.read("data/kept-games.txt"), sample("recording-3.txt")));
}

TEST(StagesMode, HasAnEndingThatIsScoredAndCannotBeResumed) {
    const std::string moves = movesOf(wonStages(1));
    const std::size_t nearEnd = moves.size() - 5;
    FakeHost host({80, 24});
    Game twin = stagesAfter(moves.substr(0, nearEnd));
    keepIn(host, twin);
    typeMoves(host.type("p"), twin, moves.substr(nearEnd));
    ASSERT_EQ(host.look().run("/resume"), 0);
    EXPECT_EQ(host.screen(0),
              "##############################  Stage 10 of 10    +------------------------+\n"
              "#                            #  Serpent           |   You win! New best!   |\n"
              "#                            #  [============]    |                        |\n"
              "#                            #  Lives: 5          |      .-=======-.       |\n"
              "#   #########    #########   #  Score: 323        |     (|  * * *  |)      |\n"
              "#   #                        #  Best: 323         |       \\  ***@ /        |\n"
              "#   #                        #  You win           |        '-. .-'         |\n"
              "#   #                ******  #                    |        [_____]         |\n"
              "#   #    ############*   #*  #  Size: 28x20       | All ten stages cleared |\n"
              "#   #               #*   #*  #  Seed: 1           |                        |\n"
              "#   #    *************   #*  #  Speed: 12         |   Food           104   |\n"
              "#   #    *               #*  #                    |   Bonuses         19   |\n"
              "#   #    #               #*  #  r     restart     |   Stages         100   |\n"
              "#   #    ############    #*  #  Tab   look        |   Lives left     100   |\n"
              "#                        #*  #  m     menu        |       Score 323        |\n"
              "#                        #*  #  q     quit        |    Your first score    |\n"
              "#                        #*  #                    |                        |\n"
              "#   #########    #########*  #                    | Enter again   v replay |\n"
              "#                         *  #                    | f save   m more games  |\n"
              "#    **                   *  #                    |      Tab new look      |\n"
              "#    **********************  #                    | Arrows steer   F1 menu |\n"
              "##############################                    +------------------------+\n");
    EXPECT_EQ(host.run("/resume"), 1);
    const Parsed scores = parseScores(host.home.read("data/scores.txt"), programFeatures());
    EXPECT_EQ(scores.damage, "");
    EXPECT_TRUE(holds(listing(scores.contents, programFeatures()),
                      "Stages, speed 10\n"
                      "  Place    Score   Reached  Date        Seed\n"
                      "      1      " +
                          std::to_string(twin.score()) + "   the end  "));
}

TEST(StagesMode, IsRecordedReplayedAndRewound) {
    FakeHost host({80, 24});
    keepAtFirstBonusOf(host, 2);
    host.look().type("q").run("/resume /record:" + host.home / "game");
    host.send(Event::Kind::end)
        .look()
        .send(Event::Kind::home)
        .look()
        .run("/replay:" + host.home / "game");
    EXPECT_EQ(host.map(1), host.map(0));
    EXPECT_TRUE(host.shows(1, "Stage 2 of 10"));
    EXPECT_TRUE(host.shows(1, "Bonus: 9"));
    EXPECT_TRUE(host.shows(2, "Stage 1 of 10"));
    EXPECT_TRUE(host.shows(2, "Move 0 of "));
    EXPECT_EQ(host.home.read("data/last-game.txt"), host.home.read("game"));
}

TEST(StagesMode, ComesBackPausedFromAnyMoment) {
    for (const Clock::duration time : {300ms, 1500ms, 3000ms}) {
        FakeHost host({80, 24});
        keepAtFirstBonusOf(host, 2);
        host.type("p").wait(time).type("p").wait(1ms).look().run("/resume");

        host.choose("Continue").type("\r").wait(1h).look().run("/menu /look:classic");
        EXPECT_EQ(host.map(1), host.map(0));
        EXPECT_TRUE(host.shows(1, "Steer to go on"));
        EXPECT_TRUE(host.shows(1, "Stage 2 of 10"));
    }
}

TEST(StagesMode, AKeptGameReadsHoweverItWasSavedButNotCutOrAltered) {
    const std::string whole = sample("kept-game-1-stages.txt");
    for (const std::string& form : savedForms(whole)) {
        EXPECT_TRUE(keptGameOf(openKept(form), 1)
                        .text.ends_with("restart same\ngame\n" + sample("recording-3.txt")));
    }
    for (std::size_t size = 0; size + 1 < whole.size(); ++size) {
        EXPECT_TRUE(holds(complaintOf(openKept, whole.substr(0, size)), "line ")) << size;
    }
    const auto complaint = [&](const std::string& from, const std::string& to) {
        return complaintOf(openKept, replaced(whole, from, to));
    };
    EXPECT_TRUE(holds(complaint("seed 1", "seed 2"), "line "));
    EXPECT_TRUE(holds(complaint("lives 5", "lives 9"), "altered"));
    EXPECT_TRUE(holds(complaint("play ", "play x"), "not w, a, s or d"));
    EXPECT_TRUE(
        holds(complaint("play ddddddsss", "play " + std::string(200, 'a')), "after the end"));
    EXPECT_TRUE(holds(complaint("score 28 2026", "score 400 2026"), "the score is not"));
    EXPECT_TRUE(holds(complaint("restart same", "level rooms"), "takes no level"));

    EXPECT_TRUE(holds(complaintOf(openKept, keptTextOf(wonStages(1))), "has ended"));
}

}  // namespace
}  // namespace snake
