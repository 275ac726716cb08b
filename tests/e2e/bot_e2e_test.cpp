// The real program with a real bot, test_bot.cpp.

#include <filesystem>
#include <functional>

#include "terminal.h"

#ifdef _WIN32
#include <windows.h>
#else
#include <sched.h>
#endif

namespace snake::e2e {
namespace {

using namespace std::chrono_literals;

std::string botThat(const std::string& behaviour) {
    return "/bot:'" SNAKE_TEST_BOT "' " + behaviour;
}

Outcome benchOnce(const std::string& behaviour, std::vector<std::string> switches = {"/size:6x6"}) {
    switches.insert(switches.end(), {"/bench", "/games:1", "/json", botThat(behaviour)});
    return runWithoutConsole(snakeWith(switches));
}

testing::AssertionResult says(const std::string& text, const std::string& words) {
    return testing::AssertionResult(text.find(words) != std::string::npos)
           << "looked for \"" << words << "\" in:\n"
           << text;
}

// The bot's own figures are indented least.
void expectLoss(const Outcome& bench, const std::string& words) {
    EXPECT_EQ(bench.exitCode, 0);
    EXPECT_TRUE(says(bench.out, "\n  \"lost\": 1,"));
    EXPECT_TRUE(says(bench.err, words));
    EXPECT_LT(bench.err.size(), 3000U);
}

TEST(Bot, WinsWhileWatchedAndItsRecordingPlaysBack) {
    const TempFolder folder;
    const auto game = start(
        snakeWith({botThat("tour"), "/size:8x8", "/speed:100000", "/record:" + folder / "game"}));
    ASSERT_TRUE(game->waitFor("Board filled"));
    EXPECT_TRUE(game->goesIdle());
    game->type("q");
    EXPECT_EQ(game->exitCode(), 0);
    EXPECT_TRUE(game->restored());
    const Outcome replay = runWithoutConsole(snakeWith({"/print", "/replay:" + folder / "game"}));
    EXPECT_TRUE(replay.out.ends_with("Score: 64\n")) << replay.out;
}

TEST(Bot, PlaysEveryGameOfABenchInAProcessOfItsOwn) {
    const Outcome bench =
        runWithoutConsole(snakeWith({"/bench", "/games:6", "/size:6x6", "/json", botThat("tour")}));
    EXPECT_TRUE(says(bench.out, "\n  \"won\": 6,"));
    EXPECT_TRUE(says(bench.out, "\n    \"won\": 6,"));
    EXPECT_EQ(bench.err, "");
}

// The bot holds the bench up until the bar has been seen, however fast or slow the machine is.
TEST(Bench, WipesItsProgressBarAndLeavesItsResults) {
    const TempFolder folder;
    const auto bench = start(snakeWith({"/bench", "/games:4", "/size:6x6", "/patient",
                                        "/nobaseline", botThat("cued '" + folder.name() + "'")}));
    ASSERT_TRUE(bench->waitFor("Playing ["));
    folder.write("cue", "");
    EXPECT_EQ(bench->exitCode(), 0);
    const Screen left = bench->scrollback();
    EXPECT_TRUE(left.shows("The bot lost: 0\nThe bot stalled: 0")) << left.text();
    EXPECT_FALSE(left.shows("Playing")) << left.text();
}

TEST(Bot, MayEndLinesWithCrLfWriteMuchToStandardErrorOrStayOn) {
    for (const char* behaviour : {"crlf", "chatty", "stay"}) {
        const Outcome bench = benchOnce(behaviour, {"/size:4x4"});
        EXPECT_TRUE(says(bench.out, "\n  \"won\": 1,")) << behaviour;
        EXPECT_EQ(bench.err, "") << behaviour;
    }
}

TEST(Bot, HearsItsQuestionsAndThenTheEndOfInput) {
    const TempFolder folder;
    benchOnce("log '" + folder / "log" + "'");
    const std::string log = folder.read("log");
    EXPECT_TRUE(log.starts_with(R"({"size":[6,6],"wrap":false,"walls":[],"snake":[[3,3],[2,3]],)"))
        << log;
    EXPECT_TRUE(log.ends_with("]}\nend of input\n"));
}

TEST(Bot, GetsAQuestionThatIsLargerThanAPipe) {
    // A small room in much rock, so that the pilot beside the bot is soon done.
    std::string level;
    for (int row = 0; row < 202; ++row) {
        level += (row >= 1 && row <= 4 ? "#    " : "#####") + std::string(197, '#') + '\n';
    }
    const TempFolder folder;
    const Outcome bench = benchOnce("echo", {"/level:" + folder.write("level", level)});
    expectLoss(bench, R"(the bot answered "{"size":[200,200],"wrap":false,"walls":[[)");
}

TEST(Bot, GetsItsArgumentsAsTheyWereTyped) {
    expectLoss(benchOnce(R"(arguments 'two words\' '' it's $HOME %PATH% * a>b 蛇)"),
               R"(| <two words\><><it's><$HOME><%PATH%><*><a>b><蛇>)");
}

TEST(Bot, ThatExitsLosesWithItsCodeAndItsLastWords) {
    expectLoss(benchOnce("exit"),
               "at question 2, the bot exited with code 3.\n"
               "snake: Its standard error ended with:\n"
               "snake: | Traceback\n"
               "snake: | \\x1B[2Jlast words\n");
    expectLoss(benchOnce("close"), "the bot closed its output.");
#ifdef _WIN32
    expectLoss(benchOnce("abort"), "the bot exited with code ");
#else
    expectLoss(benchOnce("abort"), "the bot was ended by signal 6");
#endif
}

TEST(Bot, ThatDoesNotFlushIsToldTo) {
    expectLoss(benchOnce("unflushed"), "gave no answer in 2 s.\nsnake: Does it flush");
}

TEST(Bot, ThatFloodsItsOutputLoses) {
    expectLoss(benchOnce("endless"), "the bot answered with more than 1,000,000 moves.");
    expectLoss(benchOnce("deaf", {"/size:20x20", "/wrap"}), "the bot did not read its input.");
}

TEST(Bot, ThatCannotStartIsAFailure) {
    const TempFolder folder;
    for (const std::string& program :
         {std::string("no-such-bot"), folder.write("bot.txt", "print('d')\n")}) {
        const Outcome bench = runWithoutConsole(snakeWith({"/bench", "/bot:" + program}));
        EXPECT_EQ(bench.exitCode, 1);
        EXPECT_EQ(bench.out, "");
        EXPECT_TRUE(says(bench.err, "cannot start the bot \"" + program + "\": "));
    }
    const auto game = start(snakeWith({"/bot:no-such-bot"}));
    EXPECT_EQ(game->exitCode(), 1);
    EXPECT_TRUE(game->restored());
}

TEST(Bot, ThatIsPatientMayFinishSaving) {
    const TempFolder folder;
    benchOnce("save '" + folder / "notes" + "'", {"/size:4x4", "/patient"});
    EXPECT_EQ(folder.read("notes"), "saved");
}

TEST(Bot, GetsUtf8AsPythonsEncodingUnlessOneIsSet) {
    Command bench = snakeWith({"/bench", "/games:1", "/nobaseline", botThat("encoding")});
    EXPECT_TRUE(says(runWithoutConsole(bench).err, "| <utf-8>"));
    bench.environment["PYTHONIOENCODING"] = "ascii";
    EXPECT_TRUE(says(runWithoutConsole(bench).err, "| <ascii>"));
}

// Programs that are started meanwhile inherit the limit.
void onOneCore(const std::function<void()>& action) {
#ifdef _WIN32
    DWORD_PTR before = 0;
    DWORD_PTR all = 0;
    GetProcessAffinityMask(GetCurrentProcess(), &before, &all);
    SetProcessAffinityMask(GetCurrentProcess(), before & ~(before - 1));
    action();
    SetProcessAffinityMask(GetCurrentProcess(), before);
#else
    cpu_set_t before{};
    cpu_set_t one{};
    sched_getaffinity(0, sizeof before, &before);
    CPU_SET(static_cast<unsigned>(sched_getcpu()), &one);
    sched_setaffinity(0, sizeof one, &one);
    action();
    sched_setaffinity(0, sizeof before, &before);
#endif
}

TEST(Bot, PlaysOneGameAtATimeWithOneJobOrOneCore) {
    const TempFolder folder;
    const auto benchWith = [&](const std::string& jobs) {
        return runWithoutConsole(snakeWith({"/bench", "/games:3", "/size:4x4", "/json", jobs,
                                            botThat("alone '" + folder / "busy" + "'")}));
    };
    EXPECT_TRUE(says(benchWith("/jobs:1").out, "\n  \"won\": 3,"));
    onOneCore([&] { EXPECT_TRUE(says(benchWith("/jobs:8").out, "\n  \"won\": 3,")); });
}

#ifdef _WIN32
TEST(BotOnWindows, IsToldOfAMissingPythonAndOfBatchFiles) {
    expectLoss(benchOnce("stub"), "Python may be called python, python3 or py.");
    const TempFolder folder;
    const std::string batch = folder.write("bot.bat", "echo d\r\n");
    EXPECT_TRUE(says(runWithoutConsole(snakeWith({"/bench", "/bot:" + batch})).err, "@echo off"));
}

TEST(BotOnWindows, AMissingPathWithSpacesRunsNoOtherProgram) {
    const TempFolder folder;
    std::filesystem::copy_file(SNAKE_TEST_BOT, folder.pathOf("Eng.exe"));
    const Outcome bench =
        runWithoutConsole(snakeWith({"/bench", "/bot:" + folder / "Eng 1\\gone.exe"}));
    EXPECT_EQ(bench.exitCode, 1);
    EXPECT_TRUE(says(bench.err, "gone.exe\": "));
}
#endif

TEST(Tournament, FinishesThoughSomeBotsAreBroken) {
    const Outcome tournament = runWithoutConsole(
        snakeWith({"/tournament", "/games:2", "/size:6x6", "/json", botThat("tour"),
                   botThat("echo"), botThat("exit"), "/bot:no-such-bot"}));
    EXPECT_EQ(tournament.exitCode, 0);
    EXPECT_TRUE(says(tournament.out, R"({"name": "no-such-bot", "won": 0,)"));
    EXPECT_TRUE(says(tournament.out, R"({"name": "echo", "won": 0,)"));
    EXPECT_TRUE(says(tournament.out, R"({"name": "tour", "won": 12,)"));
}

TEST(Tournament, PrintsTheStandingWhenItIsInterrupted) {
    const TempFolder folder;
    const auto tournament =
        start(snakeWith({"/tournament", "/games:10000", "/size:6x6", botThat("straight"),
                         "/duel:easy", "/record:" + folder.name()}));
    ASSERT_TRUE(tournament->waitUntil(
        [&](const Screen& now) { return now.shows("Playing [") && folder.fileCount() > 2; }));
    tournament->interrupt();
    EXPECT_TRUE(tournament->waitFor("Rank  Player"));
    EXPECT_TRUE(tournament->scrollback().shows("of 20000 games."));
}

TEST(Bot, CannotWriteOnTheScreen) {
    const auto game = start(snakeWith({botThat("console"), "/size:6x6", "/speed:100000"}));
    ASSERT_TRUE(game->waitFor("Board filled"));
    EXPECT_FALSE(game->screen().shows("spoiled"));
}

TEST(Bot, HasAllItsNotesShownInAPause) {
    const TempFolder folder;
    const auto game = start(snakeWith({botThat("notes '" + folder.name() + "'"), "/patient"}));
    ASSERT_TRUE(game->waitFor("Bot is thinking"));
    game->type("p");
    ASSERT_TRUE(game->waitFor("Paused"));
    folder.write("cue", "");
    ASSERT_TRUE(game->waitUntil(
        [&](const Screen& /*now*/) { return std::filesystem::exists(folder.pathOf("done")); }));
    game->type("v");
    EXPECT_TRUE(game->waitFor("| second note"));
}

TEST(Bot, ThatNeverAnswersLeavesTheKeysWorking) {
    const auto game = start(snakeWith({botThat("noisy"), "/size:6x6", "/patient"}));
    ASSERT_TRUE(game->waitFor("Bot is thinking"));
    game->type("p");
    ASSERT_TRUE(game->waitFor("Paused"));
    EXPECT_TRUE(game->goesIdle());
    EXPECT_TRUE(game->screen().showsWalls(8, 8));
    EXPECT_TRUE(game->fallsAsleep("p", "Bot is thinking"));
    game->type("q");
    EXPECT_EQ(game->exitCode(), 0);
    EXPECT_TRUE(game->restored());
}

// Under Wine there is no Python for Windows.
#ifndef _WIN32
TEST(ExampleBot, FindsItsWayOnEveryKindOfBoard) {
    const std::string bot = "/bot:python3 '" SNAKE_EXAMPLE_BOT "'";
    for (const char* board : {"/seed:1", "/wrap", "/level:maze"}) {
        const Outcome bench = runWithoutConsole(
            snakeWith({"/bench", "/games:4", "/size:12x12", "/json", board, bot}));
        EXPECT_EQ(bench.err, "");
        const std::string key = "\n  \"mean_length\": ";
        ASSERT_TRUE(says(bench.out, key));
        EXPECT_GT(std::stod(bench.out.substr(bench.out.find(key) + key.size())), 10) << board;
    }
}
#endif

// A bot and its child, which ignore the end of their input and each make a file grow.
class BotFamily : public testing::Test {
protected:
    std::unique_ptr<Terminal> startWith(const std::string& mode) {
        const std::string files = "'" + folder_ / "child" + "' '" + folder_ / "parent" + "'";
        auto game = start(snakeWith({botThat("family " + files), "/patient", mode}));
        EXPECT_TRUE(game->waitUntil([&](const Screen&) {
            return !folder_.read("child").empty() && !folder_.read("parent").empty();
        }));
        return game;
    }

    bool diesOut() const {
        const auto beats = [&] { return folder_.read("child") + folder_.read("parent"); };
        for (auto waited = 0ms; waited < kPatience; waited += 500ms) {
            const std::string before = beats();
            std::this_thread::sleep_for(500ms);
            if (beats() == before) {
                return true;
            }
        }
        return false;
    }

private:
    TempFolder folder_;
};

TEST_F(BotFamily, DiesWhenThePlayerQuits) {
    const auto game = startWith("/size:6x6");
    game->type("q");
    EXPECT_EQ(game->exitCode(), 0);
    EXPECT_TRUE(diesOut());
}

TEST_F(BotFamily, DiesWhenABenchIsInterrupted) {
    const auto bench = startWith("/bench");
    bench->interrupt();
    EXPECT_NE(bench->exitCode(), kStillRunning);
    EXPECT_TRUE(diesOut());
}

TEST_F(BotFamily, DiesWhenTheGameIsKilled) {
    startWith("/size:6x6").reset();
    EXPECT_TRUE(diesOut());
}

#ifndef _WIN32
TEST(BotInAShell, AnExitIsNoticedThoughItsChildHoldsThePipes) {
    const Outcome bench = runWithoutConsole(snakeWith(
        {"/bench", "/games:1", "/size:4x4", "/patient", "/bot:sh -c \"sleep 600 & exit 3\""}));
    EXPECT_NE((bench.out + bench.err).find("exited with code 3"), std::string::npos) << bench.err;
}
#endif

}  // namespace
}  // namespace snake::e2e
