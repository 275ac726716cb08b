#include "bench/reports.h"
#include "bots/bot_command.h"
#include "files/files.h"
#include "game/scenes/live_scene.h"
#include "support/fake_host.h"
#include "support/helpers.h"
#include "support/tour_bot.h"

namespace snake {
namespace {

std::string tourLine(const std::string& question) {
    return tourAnswer(question) + '\n';
}

TEST(WatchedBot, WinsIsRecordedAndEntersNoScore) {
    FakeHost host;
    host.program.reply = tourLine;
    host.wait(1s).look().then([&] { EXPECT_TRUE(host.started.at(0).isDestroyed); });
    const std::string file = host.home / "game";
    EXPECT_EQ(host.type("q").run("/bot:b /size:6x6 /speed:10000 /seed:918273 /record:" + file), 0);
    EXPECT_TRUE(host.shows(0, "Pilot: bot"));
    EXPECT_TRUE(host.shows(0, "Board filled"));
    EXPECT_EQ(host.output + host.errors, "Score: 36\n");
    EXPECT_EQ(host.home.read("data/scores.txt"), "");
    EXPECT_EQ(host.home.read("data/last-game.txt"), host.home.read("game"));
    for (const std::string& question : host.started.at(0).heard) {
        ASSERT_FALSE(holds(question, "918273"));
    }
    EXPECT_EQ(host.run("/print /replay:" + file), 0);
    EXPECT_TRUE(host.output.ends_with("#\nScore: 36\n"));
}

TEST(WatchedBot, KeepsThePaceAndSleepsBetweenMoves) {
    FakeHost host;
    host.program.reply = tourLine;
    host.wait(1050ms).look().run("/bot:b /size:20x20 /speed:10");
    EXPECT_TRUE(host.shows(0, "Moves: 10"));
    EXPECT_LE(host.wakes, 11);
}

TEST(WatchedBot, KeysAnswerWhileItThinksAndAPauseCostsItNothing) {
    FakeHost host;
    host.program.reply = tourLine;
    host.program.thinkingTime = 9s;
    host.wait(2s).look().type("p").wait(1h).look().type("p").wait(7500ms).look().type("q");
    EXPECT_EQ(host.run("/bot:b /size:6x6"), 0);
    EXPECT_TRUE(host.shows(0, "Bot is thinking"));
    EXPECT_TRUE(host.shows(1, "Paused"));
    EXPECT_TRUE(host.shows(1, "Moves: 0"));
    EXPECT_TRUE(host.shows(2, "Moves: 1"));
    EXPECT_EQ(host.errors, "");
    EXPECT_LE(host.started.at(0).longestWait, LiveScene::kPollInterval);
    EXPECT_LT(host.wakes, 10 * LiveScene::kPollsASecond);
}

TEST(WatchedBot, ASingleStepWaitsForItsAnswer) {
    FakeHost host;
    host.program.reply = tourLine;
    host.program.thinkingTime = 1s;
    host.type("n").wait(500ms).look().wait(10s).look().run("/bot:b /size:6x6");
    EXPECT_TRUE(host.shows(0, "Moves: 0"));
    EXPECT_TRUE(host.shows(1, "Moves: 1"));
    EXPECT_TRUE(host.shows(1, "Paused"));
}

TEST(WatchedBot, AFaultIsShownAtOnceAndAgainAfterTheGame) {
    FakeHost host({80, 24});
    host.program.errors = "\x1B[2J\u86C7\n";
    host.wait(11s).look().type("q");
    EXPECT_EQ(host.run("/bot:b"), 0);
    EXPECT_TRUE(host.shows(0, "Game over"));
    EXPECT_TRUE(host.shows(0, "Fault: silent"));
    EXPECT_TRUE(host.screen(0).ends_with("ended with:\n| \\x1B[2J\u86C7\n")) << host.screen(0);
    EXPECT_EQ(host.errors,
              "snake: at question 1, the bot gave no answer in 10 s.\n"
              "snake: Does it flush its output after each answer? /patient lifts the limit.\n"
              "snake: Its standard error ended with:\n"
              "snake: | \\x1B[2J\u86C7\n");
}

TEST(WatchedBot, ItsNotesAreShownWhenItCrashesTheSnake) {
    FakeHost host;
    host.program.reply = [](const std::string&) { return "w\n"; };
    host.program.errors = "going up\n";
    host.wait(1s).run("/bot:b");
    EXPECT_TRUE(holds(host.errors, "the bot crashed the snake.\n"));
    EXPECT_TRUE(holds(host.errors, "| going up\n"));
}

TEST(WatchedBot, ARestartEndsItsProcessAndStartsAnother) {
    FakeHost host({40, 10});
    host.wait(11s).look().type("r").wait(1s).then([&] {
        EXPECT_TRUE(host.started.at(0).isDestroyed);
        EXPECT_FALSE(host.started.at(1).isDestroyed);
    });
    host.run("/bot:b /patient");
    EXPECT_TRUE(host.shows(0, "Bot is thinking"));
    EXPECT_EQ(host.started.size(), 2U);
}

TEST(WatchedBot, AFailedRestartKeepsTheRecording) {
    FakeHost host;
    host.program.reply = tourLine;
    host.wait(1s).then([&] { host.program.canStart = false; }).type("r");
    EXPECT_EQ(host.run("/bot:b /size:6x6 /record:" + host.home / "game"), 1);
    EXPECT_TRUE(host.home.read("game").starts_with("snake-recording"));
}

TEST(BotSwitch, ACommandThatCannotStartGetsAdvice) {
    FakeHost host;
    host.program.canStart = false;
    EXPECT_EQ(host.run("/bench /bot:python"), 1);
    EXPECT_EQ(host.errors,
              "snake: cannot start the bot \"python\": Not found. Python may be called python, "
              "python3 or py.\n");
    EXPECT_EQ(host.run("/bot:" + host.home.write("bot.rb", "")), 1);
    EXPECT_TRUE(holds(host.errors, "Put a script's interpreter first"));
}

TEST(BotSwitch, AScriptStartsWithItsUsualProgram) {
    using Words = std::vector<std::string>;
    FakeHost host;
    const auto wordsOfBot = [&](const std::string& command) {
        startCommand(host, command);
        return host.started.back().words;
    };
    const std::string python = host.home.write("Иван's bot.PY", "");
    const std::string script = host.home.write("bob.js", "");
    EXPECT_EQ(wordsOfBot(python), (Words{"python3", python}));
    EXPECT_EQ(wordsOfBot('\'' + script + "' --fast"), (Words{"node", script, "--fast"}));
    EXPECT_EQ(wordsOfBot("deno '" + script + '\''), (Words{"deno", script}));
    EXPECT_EQ(wordsOfBot("on_the_path.py"), Words{"on_the_path.py"});
    host.shellInUse = Shell::cmd;
    EXPECT_EQ(wordsOfBot(python), (Words{"py", python}));
    EXPECT_EQ(wordsOfBot(script), (Words{"node", script}));
}

TEST(BotSwitch, AScriptThatCanBeRunKeepsItsOwnInterpreter) {
    FakeHost host;
    const auto programFor = [&](const std::string& text) {
        const std::string file = host.home.write("bot.py", text);
        std::filesystem::permissions(pathOf(file), std::filesystem::perms::owner_all);
        startCommand(host, file);
        return host.started.back().words.front();
    };
    EXPECT_EQ(programFor("import sys\n"), "python3");
    EXPECT_EQ(programFor("#!/opt/python\r\n"), "python3");
#ifndef _WIN32  // where no file has the permission to be run
    EXPECT_EQ(programFor("#!/opt/python\n"), host.home / "bot.py");
#endif
}

TEST(BotSwitch, AMissingInterpreterIsNamed) {
    FakeHost host;
    host.program.canStart = false;
    const std::string file = host.home.write("bot.js", "");
    EXPECT_EQ(host.run("/bench /bot:" + file), 1);
    EXPECT_EQ(host.errors,
              "snake: cannot start node for the bot \"" + file +
                  "\": Not found. Install Node.js, or give /bot its program and then the file.\n");
}

TEST(BotSwitch, AScriptWithCrLfIsToldSo) {
    FakeHost host;
    const std::string script = host.home.write("bot.sh", "#!/usr/bin/env sh\r\necho d\r\n");
    EXPECT_TRUE(holds(adviceOnExit(script, 127), "CRLF"));
    host.program.canStart = false;
    EXPECT_EQ(host.run("/bench /bot:" + script), 1);
    EXPECT_TRUE(holds(host.errors, "Its #! line ends in CRLF"));
    EXPECT_FALSE(holds(host.errors, "./ before"));
}

TEST(BotSwitch, GetsAdviceThatSuitsWindows) {
    FakeHost host;
    host.shellInUse = Shell::cmd;
    host.program.ending = Exit{"exited with code 9009", 9009};
    EXPECT_EQ(host.run("/bench /bot:python"), 0);
    EXPECT_TRUE(holds(host.errors, "not installed. Python may be called python, python3 or py."));
    host.program = {.reply = [](const std::string&) { return "\r\n"; }};
    EXPECT_EQ(host.run("/bench /bot:run.BAT"), 0);
    EXPECT_TRUE(holds(host.errors, "unless it starts with @echo off"));

    host.program.canStart = false;
    host.variables["PATH"] = "elsewhere;" + host.home.name();
    host.home.write("npx.cmd", "");
    EXPECT_EQ(host.run("/bench /bot:npx"), 1);
    EXPECT_TRUE(holds(host.errors, "A batch file needs its ending: \"npx.cmd\"."));
    EXPECT_EQ(host.run("/bench /bot:" + host.home.write("bot.rb", "")), 1);
    EXPECT_TRUE(host.errors.ends_with("interpreter first, as in \"ruby bot.rb\".\n"));
}

TEST(BotSwitch, APathWithSpacesNeedsQuotesUnlessItIsTheWholeCommand) {
    using Words = std::vector<std::string>;
    EXPECT_EQ(commandWords(R"("C:\Eng 1\gone.exe")"), Words{R"(C:\Eng 1\gone.exe)"});
    EXPECT_EQ(commandWords(R"('C:\Eng 1 b\gone.exe' 'a b')"),
              (Words{R"(C:\Eng 1 b\gone.exe)", "a b"}));
    EXPECT_EQ(commandWords(R"(C:\Py\python bots\a.py)"),
              (Words{R"(C:\Py\python)", R"(bots\a.py)"}));
    EXPECT_EQ(commandWords("wrapper bot.exe"), (Words{"wrapper", "bot.exe"}));
    const TempFolder folder;
    makeFolder(folder / "Eng 1");
    const std::string spaced = folder.write("Eng 1/bot", "");
    EXPECT_EQ(commandWords(spaced), Words{spaced});
    EXPECT_EQ(commandWords(spaced + " -x"), (Words{folder / "Eng", "1/bot", "-x"}));
    const std::string bot = folder.write("bot.exe", "");
    EXPECT_EQ(commandWords("tools/wrapper " + bot), (Words{"tools/wrapper", bot}));
}

TEST(BotSwitch, IsPrintedWithQuotesThatCmdAndPowerShellBothKeep) {
    EXPECT_EQ(botSwitch(R"(py "my bot.py" "" -x)", Shell::cmd), R"(/bot:"py 'my bot.py' '' -x")");
    EXPECT_EQ(botSwitch(R"(py "O'Neil b.py")", Shell::cmd), R"(/bot:"py \"O'Neil b.py\"")");
    EXPECT_EQ(botSwitch(R"(py "my bot.py")", Shell::posix), R"(/bot:'py "my bot.py"')");
}

TEST(BotSwitch, TheNameOfAFileIsNotSplit) {
    FakeHost host;
    const std::string file = host.home.write("my bot", "");
    startCommand(host, file);
    EXPECT_EQ(host.started.at(0).words, std::vector{file});
}

TEST(BotSwitch, APathWithSpacesBeforeArgumentsNeedsQuotesAndRunsNothingElse) {
    FakeHost host;
    const std::string file = host.home.write("my bot.exe", "");
    EXPECT_THROW(startCommand(host, file + " --fast"), Failure);
    EXPECT_TRUE(host.started.empty());
    startCommand(host, concat('\'', file, "' --fast"));
    EXPECT_EQ(host.started.at(0).words, (std::vector<std::string>{file, "--fast"}));
}

TEST(BotSwitch, IsRefusedInWrongCompany) {
    for (const auto& [line, words] : {std::pair{"/bot", "needs a value"},
                                      {"/bot:'b", "not closed"},
                                      {"/bot:python bot.py", "whole command in quotes"},
                                      {"/bot:b /auto", "/auto makes no sense beside /bot"},
                                      {"/bot:b /maze", "makes no sense"},
                                      {"/bot:b /replay:x", "makes no sense"},
                                      {"/patient", "needs /bot"}}) {
        FakeHost host;
        EXPECT_EQ(host.run(line), 2) << line;
        EXPECT_TRUE(holds(host.errors, words));
        EXPECT_TRUE(host.started.empty());
    }
}

TEST(BenchedBot, StandsBesideThePlannerOnTheSameSeeds) {
    FakeHost host;
    host.program.reply = tourLine;
    ASSERT_EQ(host.run("/bench /json /size:6x6 /games:5 /seed:7"), 0);
    const std::string planner = std::exchange(host.output, "");
    std::string alone;
    for (const char character : trimmed(planner)) {
        alone += character == '\n' ? "\n  " : std::string{character};
    }
    ASSERT_EQ(host.run("/bench /json /size:6x6 /games:5 /seed:7 /bot:b"), 0);
    EXPECT_TRUE(holds(host.output, "\n  \"seed\": 7,\n  \"won\": 5,"));
    EXPECT_TRUE(holds(host.output, "\"fault_seeds\": {},\n  \"baseline\": " + alone + "\n}\n"));
    EXPECT_EQ(host.started.size(), 5U);
    EXPECT_EQ(host.home.fileCount(), 0);
}

TEST(BenchedBot, EachKindOfFaultIsExplainedOnce) {
    FakeHost host;
    host.hasConsole = false;
    host.program.reply = [](const std::string&) { return "left\n"; };
    EXPECT_EQ(host.run("/bench /auto:cycle /size:6x6 /games:3 /bot:b /patient"), 0);
    EXPECT_EQ(host.errors,
              "snake: seed 1: at question 1, the bot answered \"left\".\n"
              "snake: An answer is a line of w, a, s and d. Print anything else to standard "
              "error.\n");
    EXPECT_TRUE(holds(host.output, " cycle\n"));
    EXPECT_TRUE(holds(host.output, "  nonsense: 3 (seeds 1 2 3)\n"));
    EXPECT_TRUE(host.output.ends_with("Watch one: snake /bot:\"b\" /patient /size:6x6 /seed:1\n"));
}

TEST(BenchedBot, IsToldWhyItLostAndMayDoWithoutTheBaseline) {
    for (const auto& [answer, cause] : {std::pair{"a\n", "turning back"}, {"w\n", "wall"}}) {
        FakeHost host;
        host.program.reply = [line = answer](const std::string&) { return line; };
        EXPECT_EQ(host.run("/bench /bot:b /nobaseline /games:7"), 0);
        EXPECT_TRUE(holds(host.output, concat("\nLosses by cause: ", cause, " 7\n")));
        EXPECT_FALSE(holds(host.output, "planner"));
    }
}

TEST(BenchedBot, ThatIsSilentStopsTheBenchAfterThreeGames) {
    FakeHost host;
    EXPECT_EQ(host.run("/bench /bot:b /jobs:1"), 0);
    EXPECT_EQ(host.started.size(), 3U);
    EXPECT_TRUE(holds(host.output, "  silent: 3 (seeds 1 2 3)\n"));
    EXPECT_TRUE(holds(host.errors, "Does it flush"));
    EXPECT_TRUE(holds(host.errors, "stopped after 3 of 100 games.\nsnake: the bot was silent"));
}

TEST(BenchedBot, ItsReportIsATableAndItsCommandStaysText) {
    using enum BenchResults::Result;
    BenchResults bot;
    bot.games = {
        {5, lost, 10, 6, "", "wall"}, {6, lost, 0, 2, "exited", "exited"}, {7, stalled, 800, 4}};
    bot.parts[2] = {.meals = 6, .moves = 15};
    BenchResults pilot;
    pilot.games = {{5, won, 50, 16}, {6, won, 60, 16}, {7, won, 70, 16}};
    const BenchReport report{.names = {"bot"},
                             .command = "py \"a\\b\"\x1B",
                             .size = {4, 4},
                             .results = bot,
                             .baseline = std::make_shared<BenchReport>(BenchReport{
                                 .names = {"planner"}, .size = {4, 4}, .results = pilot})};
    EXPECT_EQ(toText(report),
              "Bot: py \"a\\b\"\\x1B\nSize: 4x4\nGames: 3 (from seed 5)\n"
              "                      bot      planner\n"
              "Won                     0            3\n"
              "Lost                    2            0\n"
              "Stalled                 1            0\n"
              "Mean length           4.0         16.0\n"
              "Mean moves          270.0         60.0\n"
              "Moves a food          2.5            -\n"
              "The bot lost: 2 (seeds 5 6)\n  exited: 1 (seeds 6)\n"
              "The bot stalled: 1 (seeds 7)\nLosses by cause: exited 1, wall 1\n");
    EXPECT_TRUE(holds(toJson(report), R"("command": "py \"a\\b\"\u001B",)"));
    EXPECT_TRUE(holds(toJson(report), "\"fault_seeds\": {\n    \"exited\": [6]\n  },"));
}

TEST(WatchedBot, ItsNotesLeaveTheBoardInViewWhereThereIsRoom) {
    for (const std::string look : {"classic", "solid"}) {
        FakeHost host({120, 30});
        host.program.reply = [](const std::string&) { return "d\n"; };
        host.program.errors = "one\ntwo\nthree\n";
        host.wait(200ms).type("p").look().type("v").look().run("/bot:b /seed:1 /look:" + look);
        EXPECT_TRUE(host.shows(1, "| one"));
        EXPECT_TRUE(host.shows(1, "| three"));
        for (int x = 0; x < 120; ++x) {
            EXPECT_EQ(host.seen.at(1).at({x, 29}), host.seen.at(0).at({x, 29})) << look << x;
        }
    }
}

TEST(WatchedBot, VShowsItsNotesAndAfterALossItsLastSeconds) {
    FakeHost host({120, 30});
    host.program.reply = [](const std::string&) { return "d\n"; };
    host.program.errors = "going right\n";
    host.wait(200ms)
        .look()
        .type("v")
        .look()
        .wait(2s)
        .look()
        .type("v")
        .send(Event::Kind::left)
        .look()
        .run("/bot:b /seed:1");
    EXPECT_FALSE(host.shows(0, "going right"));
    EXPECT_TRUE(host.shows(1, "| going right"));
    EXPECT_TRUE(host.shows(2, "Hit a wall"));
    EXPECT_TRUE(host.shows(3, "Replay"));
    EXPECT_TRUE(host.shows(3, "Paused"));
}

}  // namespace
}  // namespace snake
