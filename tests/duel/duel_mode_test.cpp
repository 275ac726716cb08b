#include <filesystem>

#include "game/stored/kept_game.h"
#include "game/stored/recording_file.h"
#include "game/stored/recording_text.h"
#include "support/duel_games.h"
#include "support/fake_host.h"
#include "support/helpers.h"
#include "support/saved_forms.h"

namespace snake {
namespace {

using Kind = Event::Kind;

constexpr auto kCountdown = 3s;

Point placeOf(char32_t character, const Frame& frame) {
    for (int at = 0; at < frame.size().area(); ++at) {
        const Point point{at % frame.size().width, at / frame.size().width};
        if (frame.at(point).character == character && frame.at(point).colour != kPlain &&
            frame.at(point).colour != kReversed) {
            return point;
        }
    }
    return {-1, -1};
}

TEST(DuelMode, StartsWithACountdownAndNeedsNoColour) {
    FakeHost host({80, 24});
    host.look().wait(2900ms).look().type("q").run("/duel /size:16x8 /seed:1 /mono");
    EXPECT_EQ(host.screen(0),
              "##################  Round 1\n"
              "#     +---+      #  **1 Player 1\n"
              "#     | 3 |      #  Won 0 Length 2\n"
              "# *1  +---+      #  oo2 Player 2\n"
              "#                #  Won 0 Length 2\n"
              "#        @       #  Starts in 3\n"
              "#             2o #\n"
              "#                #  wasd   player 1\n"
              "#                #  arrows player 2\n"
              "##################  p     pause\n"
              "                    m     menu\n");
    EXPECT_TRUE(host.shows(1, "Starts in 1"));
    EXPECT_TRUE(host.shows(1, "# *1 "));
    EXPECT_EQ(host.output, "Rounds won: 0 to 0\n");
}

TEST(DuelMode, AHeldKeyNeverBlocksTheOtherPlayer) {
    FakeHost host;
    host.wait(kCountdown + 50ms).type(std::string(50, 's')).send(Kind::up).send(Kind::right);
    host.type(std::string(50, 's')).wait(200ms).look().run("/duel /seed:1");
    EXPECT_EQ(placeOf('1', host.seen.at(0)), (Point{3, 5}));
    EXPECT_EQ(placeOf('2', host.seen.at(0)), (Point{28, 26}));
}

TEST(DuelMode, TheLastKeyOfTheCountdownChoosesTheFirstMove) {
    FakeHost host;
    host.type("zs8").wait(kCountdown + 250ms).look().run("/duel /seed:1 /keys:zqsd");
    EXPECT_EQ(placeOf('1', host.seen.at(0)), (Point{3, 5}));
    EXPECT_EQ(placeOf('2', host.seen.at(0)), (Point{27, 25}));
}

TEST(DuelMode, AKeyThatWouldTurnBackKeepsTheChosenFirstMove) {
    FakeHost host;
    host.type("wa").wait(kCountdown + 150ms).look().run("/duel /seed:1");
    EXPECT_EQ(placeOf('1', host.seen.at(0)), (Point{3, 2}));
}

TEST(DuelMode, AMeetingOfHeadsIsExplained) {
    FakeHost host;
    host.type("s").send(Kind::up).wait(kCountdown + 150ms).type("d").send(Kind::left);
    host.wait(1s).look().run("/duel /size:9x5 /seed:1");
    EXPECT_TRUE(host.shows(0, "The heads met,"));
    EXPECT_TRUE(host.shows(0, "equal length"));
}

TEST(DuelMode, AMatchThatNobodyPlayedReplacesNoRecording) {
    FakeHost host;
    const std::string file = host.home.write("match", sample("recording-2.txt"));
    host.wait(10s).type("q").run("/duel /seed:1 /record:" + file);
    EXPECT_EQ(host.home.read("match"), sample("recording-2.txt"));
}

TEST(DuelMode, AMatchGoesToThreeRoundsThenSleepsAndPlaysBack) {
    FakeHost host;
    for (int round = 0; round < 3; ++round) {
        host.wait(100ms).type("w").wait(kCountdown + 300ms).look().wait(1900ms);
    }
    host.wait(1s).then([&] { host.wakes = 0; }).wait(1h).then([&] { EXPECT_EQ(host.wakes, 0); });
    const std::string file = host.home / "match";
    EXPECT_EQ(host.type("q").run("/duel /seed:1 /record:" + file), 0);
    EXPECT_TRUE(host.shows(0, "Player 2 wins the round"));
    EXPECT_TRUE(host.shows(0, "Player 1 hit a wall"));
    EXPECT_EQ(placeOf('X', host.seen.at(0)), (Point{3, 0}));
    EXPECT_TRUE(host.shows(1, "Round 2"));
    EXPECT_TRUE(host.shows(1, "Won 2"));
    EXPECT_TRUE(host.shows(2, "Player 2 wins the match"));
    EXPECT_TRUE(host.shows(2, "Match over"));
    EXPECT_EQ(host.output, "Rounds won: 0 to 3\n");

    for (const std::string& replay : {"/replay:" + file, std::string("/replay")}) {
        host.output.clear();
        EXPECT_EQ(host.run(replay + " /print"), 0);
        EXPECT_TRUE(holds(host.output, "#  1  "));
        EXPECT_TRUE(holds(host.output, "#\nRounds won: 0 to 3\n"));
    }
}

TEST(DuelMode, AtAnySpeedTheResultAndTheCountdownTakeTheirTime) {
    FakeHost host;
    host.wait(kCountdown + 1s).look().wait(2500ms).look().run("/duel /seed:1 /speed:100000");
    EXPECT_TRUE(host.shows(0, "Nobody wins the round"));
    EXPECT_TRUE(host.shows(0, "Both crashed"));
    EXPECT_TRUE(host.shows(1, "Round 2"));
    EXPECT_TRUE(host.shows(1, "Starts in 2"));
}

TEST(DuelMode, APauseHoldsTheCountdownAndContinueLeadsBack) {
    FakeHost host;
    host.wait(1500ms).type("m").wait(1h).choose("Back").look().type("p").wait(1100ms).look();
    host.run("/duel");
    EXPECT_TRUE(host.shows(0, "Paused"));
    EXPECT_TRUE(host.shows(1, "Starts in 1"));
}

TEST(DuelMode, AMatchThatWasLeftGoesOnWhereItWas) {
    for (const std::string duel :
         {"/duel", "/duel:normal", "/duel:7", "/duel:easy /level:maze /wrap"}) {
        FakeHost host;
        host.type("w")
            .wait(kCountdown + 3s + kCountdown)
            .type("p")
            .look()
            .type("q")
            .run(duel + " /seed:1");
        EXPECT_EQ(host.wait(1h).look().run("/resume"), 0) << duel << host.errors;
        EXPECT_TRUE(host.shows(1, "Round 2"));
        EXPECT_TRUE(host.shows(1, "Paused"));
        EXPECT_EQ(placeOf('2', host.seen.at(1)), placeOf('2', host.seen.at(0)));
        EXPECT_EQ(placeOf('@', host.seen.at(1)), placeOf('@', host.seen.at(0)));
    }
}

TEST(DuelMode, AMatchGoesOnAfterItsFoodHasMovedAndWarnsOfTheNextMove) {
    Game match = duelGame(makeBoard({.size = {12, 12}}), 1, {"you", "4"});
    playLetters(match, "www", "www");
    match.startNextRound();
    while (match.recording().value().rounds.back().foods.size() < 2 ||
           !movesUntilFoodMoves(match.round())) {
        circleOnce(match);
    }
    ASSERT_GE(match.movesSinceMeal(), match.round().moves());
    FakeHost host;
    std::filesystem::create_directory(host.home.pathOf("data"));
    host.home.write("data/kept-games.txt",
                    "snake-kept-games 1\n\nsnake-kept-game 2\nnumber 1\nspeed 10\ngame\n" +
                        recordingText(match));
    EXPECT_EQ(host.look().type("p").look().run("/resume"), 0) << host.errors;
    EXPECT_TRUE(host.shows(1, "Food will move"));
    EXPECT_TRUE(host.shows(1, "Dash"));
    EXPECT_EQ(placeOf('?', host.seen.at(0)), match.board().pointOf(match.round().foodCell()));
}

TEST(DuelMode, ANameCountsAsItsLevelAndTheMenuShowsAllTen) {
    FakeHost host({80, 24});
    host.wait(1min).type("q").run("/duel:hard /seed:1");
    EXPECT_TRUE(holds(host.home.read("data/progress.txt"), "opponent 10 won 0 lost 1"));
    host.choose("More games").choose("Duel").look().run("/menu");
    for (const char* const row :
         {"A friend", ">  1 Noodle", "10 Viper", "won 0, lost 1", "On a level"}) {
        EXPECT_TRUE(host.shows(0, row)) << row << host.screen(0);
    }
}

TEST(DuelBot, IsRecordedButNotKept) {
    FakeHost host;
    host.program.reply = [](const std::string&) { return "?\n"; };
    host.wait(kCountdown + 1s).type("q").run("/duel /bot:b");
    EXPECT_EQ(host.run("/replay /print"), 0);
    EXPECT_EQ(host.run("/resume"), 1);
    const auto open = [](const std::string& text) {
        return KeptGame{text}.open(programFeatures());
    };
    EXPECT_TRUE(holds(complaintOf(open, replaced(sample("kept-game-2.txt"), "normal", "bot")),
                      "only a game of people and the computer"));
}

TEST(DuelMode, AgainstTheComputerTheArrowsSteerTheFirstSnake) {
    FakeHost host;
    host.send(Kind::down).wait(kCountdown + 150ms).look().type("q").run("/duel:hard /seed:1");
    EXPECT_EQ(placeOf('1', host.seen.at(0)), (Point{3, 4}));
    EXPECT_TRUE(host.shows(0, "**1 you"));
    EXPECT_TRUE(host.shows(0, "oo2 Viper"));
    EXPECT_EQ(host.output, "Rounds won: 0 to 0 (you against hard)\n");
}

TEST(DuelMode, FitsASmallWindowWithEveryKindOfBoard) {
    for (const std::string board :
         {"", "/wide", "/wrap", "/level:keep /wide", "/level:maze", "/lines"}) {
        FakeHost host({80, 24});
        EXPECT_EQ(host.look().run("/duel:easy " + board), 0) << host.errors;
        EXPECT_TRUE(host.shows(0, "Starts in 3")) << board;
        EXPECT_TRUE(host.shows(0, "m     menu")) << board;
        EXPECT_EQ(static_cast<bool>(host.shows(0, "\u25C4\u2550")), board == "/lines")
            << host.screen(0);
    }
}

TEST(DuelMode, WrongSwitchesAreNamed) {
    for (const auto& [line, complaint] : {std::pair{"/duel:brutal", "easy, normal or hard"},
                                          {"/duel:11", "1 to 10"},
                                          {"/duel:0", "1 to 10"},
                                          {"/duel:easy,easy,easy", "two of them"},
                                          {"/duel /auto", "/auto makes no sense beside /duel"},
                                          {"/duel:hard /bench", "nobody can steer under /bench"},
                                          {"/duel /bot:b /bench", "nobody can steer under /bench"},
                                          {"/duel:easy,hard /bot:b", "no snake for /bot"}}) {
        FakeHost host;
        EXPECT_EQ(host.run(line), 2) << line;
        EXPECT_TRUE(holds(host.errors, complaint));
    }
}

TEST(DuelMode, AReplayWindsAcrossRounds) {
    FakeHost host;
    const std::string file = host.home.write("match", sample("recording-2.txt"));
    host.wait(250ms).look().wait(1s).look().send(Kind::end).look().send(Kind::left).look();
    host.send(Kind::home).wait(1h).look().run("/replay:" + file);
    EXPECT_TRUE(host.shows(0, "The heads met"));
    EXPECT_TRUE(host.shows(0, "Move 2 of 2"));
    EXPECT_TRUE(host.shows(1, "Round 2"));
    EXPECT_TRUE(host.shows(1, "Move 0 of 2"));
    EXPECT_TRUE(host.shows(2, "You win"));
    EXPECT_TRUE(host.shows(2, "Bot failed"));
    EXPECT_TRUE(host.shows(3, "Paused"));
    EXPECT_TRUE(host.shows(3, "Move 1 of 2"));
    EXPECT_TRUE(host.shows(4, "Round 1"));
    EXPECT_TRUE(host.shows(4, "Move 0 of 2"));
}

TEST(DuelMode, AWatchedMatchOpensWithTheRoundThatTheBenchPlayed) {
    FakeHost host;
    const std::string duel = "/duel:easy,normal /size:9x9 /seed:5 /record:";
    host.send(Kind::enter).wait(1min).look().type("q").run(duel + host.home / "watched");
    EXPECT_TRUE(host.shows(0, "Match over"));
    EXPECT_EQ(host.run(duel + host.home / "benched" + " /bench /games:1"), 0);
    const auto firstRound = [&](const std::string& name) {
        const Game game = parseRecording(host.home.read(name), programFeatures());
        const Recording::Part& round = game.recording().value().rounds.front();
        return std::tuple(round.starts, foodLines(round), round.forfeits);
    };
    EXPECT_EQ(firstRound("watched"), firstRound("benched"));
}

TEST(DuelBench, CountsRoundsForTheFirstSnake) {
    FakeHost host;
    EXPECT_EQ(host.run("/duel:easy,normal /bench /games:20 /size:6x6"), 0);
    EXPECT_TRUE(host.output.starts_with(
        "Duel: easy against normal\nSize: 6x6\nGames: 20 (from seed 1)\nWon: "));
    for (const char* line : {" ...; /json lists all)\nDrawn: ", "\nMean moves: ", "\nMean length: ",
                             "\nWatch one: snake /duel:easy,normal /size:6x6 /seed:"}) {
        EXPECT_TRUE(holds(host.output, line));
    }
    host.output.clear();
    EXPECT_EQ(host.run("/duel:normal,easy /bench /games:20 /size:6x6 /json"), 0);
    EXPECT_GT(std::stoi(host.output.substr(host.output.find("\"won\": ") + 7)), 10);
}

TEST(DuelBench, ASeedGivesTheRoundsOfVersion12) {
    FakeHost host;
    host.run("/bench /duel:7,3 /games:4 /size:12x10");
    EXPECT_TRUE(holds(host.output, "Mean moves: 69.8\nMean length: 5.0\n"));
    host.run("/bench /duel:10,5 /games:2 /size:7x7");
    EXPECT_TRUE(holds(host.output, "Mean moves: 74.0\nMean length: 9.0\n"));
}

TEST(DuelBench, ListsTheRoundsThatWereDrawn) {
    FakeHost host;
    // In a corridor, all that two equal snakes can do is meet.
    const std::string level =
        host.home.write("level", "#######\n# *   #\n#######\n#######\n#######\n#######\n");
    EXPECT_EQ(host.run("/duel:normal,normal /bench /games:2 /json /level:" + level), 0);
    EXPECT_TRUE(holds(host.output, "\"drawn\": 2,"));
    EXPECT_TRUE(holds(host.output, "\"drawn_seeds\": [1, 2]"));
}

TEST(DuelBot, IsAPersonsOpponentAndIsAskedForEveryMove) {
    FakeHost host;
    host.program.reply = [](const std::string&) { return "wdddd\n"; };
    host.wait(kCountdown + 250ms).look().type("q").run("/duel /bot:b /size:12x9 /seed:1");
    EXPECT_EQ(placeOf('2', host.seen.at(0)), (Point{10, 5}));
    const std::vector<std::string>& heard = host.started.at(0).heard;
    ASSERT_EQ(heard.size(), 3U);
    EXPECT_TRUE(holds(heard[1], R"("snake":[[10,6],[10,7]],"food":)"));
    EXPECT_TRUE(holds(heard[1], R"(,"rival":[[4,3],[3,3]]})"));
}

TEST(DuelBot, LosesEachRoundInWhichItTalksNonsenseAndHasAProcessForEach) {
    FakeHost host;
    host.program.reply = [](const std::string&) { return "hello\n"; };
    host.wait(kCountdown + 1s).look().wait(1min).type("q").run("/duel:easy /bot:b");
    EXPECT_TRUE(host.shows(0, "Bot failed"));
    EXPECT_TRUE(host.shows(0, "answered \"hello\""));
    EXPECT_EQ(host.output, "Rounds won: 0 to 3 (bot against easy)\n");
    EXPECT_TRUE(holds(host.errors, "answered \"hello\""));
    EXPECT_EQ(host.started.size(), 3U);
}

TEST(DuelBot, KeysAnswerWhileItThinks) {
    FakeHost host;
    host.program.reply = [](const std::string&) { return "a\n"; };
    host.program.thinkingTime = 9s;
    host.wait(kCountdown + 2s).look().type("q").run("/duel /bot:b");
    EXPECT_TRUE(host.shows(0, "Bot is thinking"));
    EXPECT_EQ(placeOf('1', host.seen.at(0)), (Point{3, 3}));
    EXPECT_EQ(host.output + host.errors, "Rounds won: 0 to 0 (you against bot)\n");
}

TEST(DuelBot, ASingleStepWaitsForItsAnswer) {
    FakeHost host;
    host.program.reply = [](const std::string&) { return "d\n"; };
    host.program.thinkingTime = 1s;
    host.type("nnnn").wait(500ms).look().wait(10s).look().run("/duel:easy /bot:b /seed:1");
    EXPECT_EQ(placeOf('1', host.seen.at(0)), (Point{3, 3}));
    EXPECT_EQ(placeOf('1', host.seen.at(1)), (Point{4, 3}));
    EXPECT_TRUE(host.shows(1, "Paused"));
}

TEST(DuelBot, ItsNotesAreShownWhenItCrashesItsSnake) {
    FakeHost host;
    host.program.reply = [](const std::string&) { return "w\n"; };
    host.program.errors = "going up\n";
    host.wait(kCountdown + 1s).type("q").run("/duel:easy /bot:b /seed:1");
    EXPECT_EQ(host.errors,
              "snake: the bot crashed the snake.\n"
              "snake: Its standard error ended with:\n"
              "snake: | going up\n");
}

TEST(DuelBot, ASilentCrashLeavesAnEarlierFaultToBeTold) {
    FakeHost host;
    host.program.reply = [&](const std::string&) {
        return host.started.size() == 1 ? "?\n" : "w\n";
    };
    host.wait(1min).type("q").run("/duel:normal /bot:b /seed:1");
    EXPECT_EQ(host.started.size(), 3U);
    EXPECT_TRUE(holds(host.errors, "answered \"?\""));
}

TEST(DuelBot, UnderABenchItIsTheFirstSnakeAndItsFaultsAreListed) {
    FakeHost host;
    host.program.reply = [](const std::string&) { return "?\n"; };
    EXPECT_EQ(host.run("/duel:easy /bot:b /bench /games:2 /patient /json"), 0);
    EXPECT_TRUE(holds(host.output, "\"won\": 0,\n  \"lost\": 2,\n  \"drawn\": 0,"));
    EXPECT_TRUE(holds(host.output, "\"nonsense\": [1, 2]"));
    EXPECT_TRUE(holds(host.started.at(0).heard.at(0), R"("snake":[[3,3],[2,3]])"));
}

TEST(DuelMode, TheMenuOffersTheNextLevelToBeatAndKeepsTheTally) {
    FakeHost host({80, 24});
    host.wait(1min).type("q").run(concat("/seed:1 /duel:", allOpponents().front().name));
    EXPECT_TRUE(holds(host.home.read("data/progress.txt"), "opponent 1 won 0 lost 1"));
    host.home.write("data/progress.txt", "snake-progress 1\nopponent 1 won 2 lost 1\n");
    host.choose("More games")
        .choose("Duel")
        .look()
        .choose("On a level")
        .type("\r")
        .choose("rooms")
        .type("p")
        .look()
        .run("/menu");
    EXPECT_TRUE(host.shows(0, "won 2, lost 1"));
    EXPECT_TRUE(host.shows(0, ">  2 Wobble"));
    EXPECT_TRUE(host.shows(0, "next to beat"));
    EXPECT_TRUE(host.shows(1, "Size: 28x20"));
}

TEST(DuelMode, CountsDownAfterAPause) {
    FakeHost host;
    host.wait(kCountdown + 250ms)
        .type("pp")
        .wait(2900ms)
        .look()
        .wait(150ms)
        .look()
        .run("/duel /seed:1");
    EXPECT_TRUE(host.shows(0, "Starts in 1"));
    EXPECT_EQ(placeOf('1', host.seen.at(0)), (Point{5, 3}));
    EXPECT_EQ(placeOf('1', host.seen.at(1)), (Point{6, 3}));
}

TEST(DuelMode, ShowsAClockOnlyWhenTimeIsShort) {
    FakeHost host;
    host.look().run("/duel /size:5x5");
    host.look().run("/duel");
    EXPECT_TRUE(host.shows(0, "Time 0:25"));
    EXPECT_FALSE(host.shows(1, "Time"));
}

TEST(DuelMode, EachSnakeHasOneColourAndALossIsRed) {
    FakeHost host;
    host.look().type("w").wait(kCountdown + 400ms).look().run("/duel:easy /wide /lines /seed:1");
    EXPECT_EQ(host.seen.at(0).at({5, 3}), (Glyph{U'\u2500', kBlue}));
    EXPECT_EQ(host.colourOf(1, "wins the round"), kRed);
}

TEST(DuelMode, ATiedMatchIsWorthKeeping) {
    Game match = duelGame(makeBoard({}), 1);
    playLetters(match, "www", "aaa");
    match.startNextRound();
    playLetters(match, "ddd", "sss");
    EXPECT_EQ(winsIn(match), (Both<int>{1, 1}));
    EXPECT_TRUE(match.isWorthKeeping());
}

}  // namespace
}  // namespace snake
