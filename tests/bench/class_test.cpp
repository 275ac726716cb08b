// A folder of bots: what is taken, what the report says of each, and the menu.

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <string>
#include <utility>
#include <vector>

#include "bench/report_text.h"
#include "bots/bot.h"
#include "bots/bot_folder.h"
#include "classic/classic.h"
#include "files/files.h"
#include "game/replay.h"
#include "game/stored/recording_file.h"
#include "game/stored/recording_text.h"
#include "support/fake_host.h"
#include "support/helpers.h"

namespace snake {
namespace {

// Its bots all go up. Gives its path.
std::string classFolder(FakeHost& host, const std::vector<std::string>& files,
                        const std::string& name = "class") {
    makeFolder(host.home / name);
    for (const std::string& file : files) {
        host.home.write(concat(name, '/', file), "");
    }
    host.program.reply = [](const std::string&) { return "w\n"; };
    return host.home / name;
}

// What a folder holds, as "taken" and "skipped: why", in order.
std::vector<std::string> contentsOf(const std::string& path, Shell shell) {
    const BotFolder folder = readBotFolder(path, shell);
    std::vector<std::string> lines;
    lines.reserve(folder.commands.size() + folder.skipped.size());
    for (const std::string& command : folder.commands) {
        lines.push_back(nameOf(pathOf(command).filename()));
    }
    for (const SkippedFile& file : folder.skipped) {
        lines.push_back(concat(file.name, ": ", file.reason));
    }
    return lines;
}

TEST(BotFolder, TakesScriptsAndWindowsProgramsInOrder) {
    FakeHost host;
    const std::string folder = classFolder(host, {"b10.py", "notes.txt", "b2.js", "Cy.EXE",
                                                  "._b2.js", "snake.exe", "ann.cmd", "李华.py"});
    makeFolder(folder + "/old.py");
    EXPECT_EQ(contentsOf(folder, Shell::cmd),
              (std::vector<std::string>{
                  "ann.cmd", "b2.js", "b10.py", "Cy.EXE", "李华.py", "._b2.js: it is hidden",
                  "notes.txt: it is no program, and no .py or .js file", "old.py: it is a folder",
                  "snake.exe: it has the name of the game itself"}));
}

#ifndef _WIN32  // where files have other permissions, and fewer characters in their names
TEST(BotFolder, TakesLinuxProgramsByTheirStartAndPermission) {
    FakeHost host;
    const std::string folder = classFolder(host, {});
    host.home.write("class/ann", "\177ELF");
    host.home.write("class/bob.sh", "#!/bin/sh\n");
    host.home.write("class/cy.exe", "MZ");
    for (const auto& entry : std::filesystem::directory_iterator(pathOf(folder))) {
        permissions(entry.path(), std::filesystem::perms::owner_all);
    }
    host.home.write("class/di.sh", "#!/bin/sh\n");
    EXPECT_EQ(contentsOf(folder, Shell::posix),
              (std::vector<std::string>{"ann", "bob.sh",
                                        "cy.exe: it is no program, and no .py or .js file",
                                        "di.sh: it is not marked as executable"}));
}

TEST(BotFolder, NamesAndErrorsStayText) {
    FakeHost host;
    host.hasConsole = false;
    const std::string line = "/size:6x6 /games:1 /tournament:" +
                             classFolder(host, {"a\x1B[2J.py", "$(b) \"'.py", "c\n\x1B.txt"});
    host.program = {.errors = "Error: \x1B[2J\"\n",
                    .hasClosedOutput = true,
                    .ending = Exit{"exited with code 1", 1}};
    EXPECT_EQ(host.run(line), 1);
    EXPECT_TRUE(holds(host.output, "/bot:'" + host.home / R"(class/$(b) "'\''.py' )"));
    EXPECT_TRUE(holds(host.output, "\n  | Error: \\x1B[2J\"\n"));
    EXPECT_TRUE(holds(host.output, "Skipped:\n\"c\\x0A\\x1B.txt\": it is no"));
    EXPECT_EQ(host.run(line + " /json"), 1);
    EXPECT_TRUE(holds(host.output, R"("error_line": "Error: \\x1B[2J\"")"));
    EXPECT_TRUE(holds(host.output, R"({"file": "c\u000A\u001B.txt", "reason": "it is no)"));
    EXPECT_FALSE(holds(host.output + host.errors, "\x1B"));
}
#endif

TEST(BotFolder, IsMixedWithOtherPlayersAndSaysWhatItSkipped) {
    FakeHost host;
    const std::string folder = classFolder(host, {"ann.py", "bob.js", "marks.csv"});
    ASSERT_EQ(host.run("/bot:mine /duel:easy /size:6x6 /tournament:" + folder), 0);
    EXPECT_TRUE(holds(host.output, "Tournament: 4 players\nSize: 6x6\nGames: 120 "));
    EXPECT_TRUE(holds(host.output,
                      concat("mine     mine\nann      ", nameOf(pathOf(folder) / "ann.py"), '\n')));
    EXPECT_TRUE(holds(host.output, "\nSkipped:\n\"marks.csv\": it is no program"));
    EXPECT_TRUE(holds(host.errors, "snake: skipped \"marks.csv\": it is no program"));
}

TEST(BotFolder, ThatHasNoBotsIsRefusedWithTheCause) {
    FakeHost host;
    const std::string folder = classFolder(host, {"marks.csv"});
    for (const auto& [path, words] : {std::pair{folder, "there is no bot in"},
                                      {folder + "/marks.csv", ": it is a file."},
                                      {folder + "es", "cannot read the folder"}}) {
        EXPECT_EQ(host.run("/duel:easy,hard /tournament:" + path), 1);
        EXPECT_TRUE(holds(std::exchange(host.errors, ""), words));
    }
}

TEST(BotFolder, OfThirtyPlaysTwoSeeds) {
    FakeHost host;
    std::vector<std::string> files(30);
    for (int number = 0; std::string & file : files) {
        file = concat("pupil", ++number, ".py");
    }
    ASSERT_EQ(host.run("/size:4x4 /tournament:" + classFolder(host, files)), 0);
    EXPECT_TRUE(holds(host.output, "Games: 1740 "));
}

TEST(Findings, GiveTheTimeOfAMoveWithoutTheStart) {
    FakeHost host;
    host.program.reply = [](const std::string&) { return "w\n"; };
    host.program.thinkingTime = 3ms;
    ASSERT_EQ(host.run("/tournament /bot:ann /duel:easy /size:12x12 /games:2 /json"), 0);
    EXPECT_TRUE(holds(
        host.output,
        R"("commonest_loss": "wall", "commonest_loss_games": 4, "ms_per_move": 3.00, "error": null, "error_line": null, "watch": "snake /duel:easy /bot:\"ann\" /size:12x12 /seed:1")"));

    const Game game = GameSetup{.rules = classicRules()}.newGame(1);
    Bot bot(host, "ann", "ann", false, game, kFirst);
    for (const auto time : {5000ms, 10ms, 20ms}) {
        host.started.back().thinkingTime = time;
        bot.ask(10s);
    }
    EXPECT_EQ(bot.answerTime().answers, 2);
    EXPECT_EQ(bot.answerTime().total, 30ms);
}

TEST(Findings, GiveTheLineThatNamesAnError) {
    std::string nodeTrace;
    for (int frame = 0; frame < 10; ++frame) {
        nodeTrace += "    at onError (node:events:517:28)\n";
    }
    const std::vector<std::pair<std::string, std::string>> cases{
        {"Traceback (most recent call last):\n  File \"a.py\", line 1\n    error = q[0]\nKeyError: "
         "0\n",
         "KeyError: 0"},
        {"a.js:1\nx\n^\n\nReferenceError: x is not defined\n" + nodeTrace + "\nNode.js v18\n",
         "ReferenceError: x is not defined"},
        {"thinking\r\nI give up\r\n\r\n", "I give up"}};
    for (const auto& [errors, line] : cases) {
        FakeHost host;
        host.program = {
            .errors = errors, .hasClosedOutput = true, .ending = Exit{"exited with code 1", 1}};
        ASSERT_EQ(host.run("/tournament /bot:ann /duel:easy /size:6x6"), 0);
        EXPECT_TRUE(
            holds(host.output,
                  concat("ann              -  exited (3)\n  Error: at question 1, the bot ann "
                         "exited with code 1.\n  | ",
                         line, "\n  Watch: snake /duel:easy /bot:\"ann\" /size:6x6 /seed:1\n")));
    }
}

// The commands that follow a label in a report, without "snake" and without quotes.
std::vector<std::string> commandsAfter(const std::string& label, const std::string& report) {
    std::vector<std::string> commands;
    for (std::string& line : piecesOf(report, "\n")) {
        if (line.starts_with(label + "snake ")) {
            std::erase(line, '"');
            commands.push_back(line.substr(label.size() + 6));
        }
    }
    return commands;
}

// The board, the seed and the moves of a game's first round.
std::string firstRoundOf(const std::string& recording) {
    Replay replay(*parseRecording(recording, programFeatures()).recording());
    std::string text;
    for (std::int64_t moment = 0; moment <= replay.lastMoment(); ++moment) {
        replay.seek(moment);
        const Round& round = replay.game().round();
        text += concat(round.snake(kFirst).head(), '/', round.snakes().back().head(), '/',
                       round.items().size(), ' ');
        if (replay.game().isRoundOver()) {
            break;
        }
    }
    return concat(replay.game().board().layout().wraps ? "wrap" : "",
                  namesOf(replay.game().start().modifiers, '+'), ' ', text);
}

TEST(WatchCommand, ShowsTheGameThatWasLost) {
    int asSecond = 0;
    for (const std::string board : {"/size:9x7 /wrap /foods:3", "/level:maze /size:16x12",
                                    "/level:random /size:12x12 /twist:walls,poison", "/size:8x8"}) {
        FakeHost host;
        // It turns back in the top right, so its commonest loss may be one of the second snake.
        host.program.reply = [](const std::string& question) {
            const std::string head = question.substr(question.find("\"snake\":[[") + 10, 4);
            return head[0] > '4' && head.ends_with(",1]") ? "s\n" : "w\n";
        };
        ASSERT_EQ(host.run(concat("/tournament /bot:ann /duel:1,3 /seed:5 /games:1 /record:",
                                  host.home / "all", ' ', board)),
                  0)
            << host.errors;
        const std::vector<std::string> commands = commandsAfter("  Watch: ", host.output);
        ASSERT_GE(commands.size(), 2U);
        for (const std::string& command : commands) {
            asSecond += holds(command, "/second") ? 1 : 0;
            host.wait(1min).type("q");
            ASSERT_EQ(host.run(command + " /speed:1000 /record:" + host.home / "one"), 0)
                << command;
            std::vector names =
                parseRecording(host.home.read("one"), programFeatures()).start().players;
            std::ranges::replace(names, std::string(kOnlyBot), std::string("ann"));
            EXPECT_EQ(
                firstRoundOf(host.home.read("one")),
                firstRoundOf(host.home.read(concat("all/", names[0], '-', names[1], "-5.txt"))))
                << command;
        }
    }
    EXPECT_GT(asSecond, 0);
}

TEST(WatchCommand, OfABenchCarriesItsMixAndPatience) {
    FakeHost host;
    host.program.reply = [](const std::string&) { return "w\n"; };
    ASSERT_EQ(
        host.run(
            "/bench /bot:b /nobaseline /patient /games:1 /size:6x6 /twist:walls,dark /foods:2"),
        0);
    EXPECT_TRUE(holds(
        host.output,
        "Watch one: snake /bot:\"b\" /patient /size:6x6 /foods:2 /twist:\"walls,dark\" /seed:1\n"));
}

TEST(TimeLeft, FollowsFromTheShareDone) {
    EXPECT_EQ(timeLeftText(1s, 0.5), "");
    EXPECT_EQ(timeLeftText(10s, 0), "");
    EXPECT_EQ(timeLeftText(11s, 0.25), ", about 35 s left");
    EXPECT_EQ(timeLeftText(20s, 0.1), ", about 3 min left");
    EXPECT_EQ(timeLeftText(1h, 0.25), ", about 3.0 h left");
    EXPECT_EQ(timeLeftText(1h, 1), ", about 5 s left");
}

TEST(BotsInTheMenu, AreWatchedFromTheDataFolder) {
    FakeHost host;
    classFolder(host, {"ann.py", "marks.csv"}, "data/bots");
    host.choose("Watch").choose("A bot").look().choose("ann.py").wait(1s).look().type("q").look();
    EXPECT_EQ(host.run("/menu"), 0);
    EXPECT_TRUE(host.shows(0, "1 bot, 1 skipped"));
    EXPECT_TRUE(host.shows(0, "marks.csv   skipped"));
    EXPECT_TRUE(host.shows(1, "Pilot: bot"));
    EXPECT_TRUE(host.shows(2, "> ann.py"));
    EXPECT_TRUE(host.shows(2, "/bot:"));
    EXPECT_EQ(host.started.at(0).words.front(), "python3");
}

TEST(BotsInTheMenu, TheFolderIsAskedForInWords) {
    FakeHost host;
    host.choose("Watch").choose("A bot").choose("Folder").look().run("/menu");
    EXPECT_TRUE(host.shows(0, "The folder that holds the bots"));
}

TEST(BotsInTheMenu, AreRankedFromATypedFolder) {
    FakeHost host;
    const std::string folder = classFolder(host, {"ann.py", "bob.py", "marks.csv"}, "my class");
    host.choose("Watch").choose("Tournament").look();
    host.choose("Folder").type("nowhere").send(Event::Kind::enter).look().choose("Folder");
    for (int letter = 0; letter < 7; ++letter) {
        host.send(Event::Kind::backspace);
    }
    host.type('"' + folder + "/\"")
        .send(Event::Kind::enter)
        .choose("Start")
        .look()
        .type("q")
        .look();
    EXPECT_EQ(host.run("/menu"), 0);
    EXPECT_TRUE(host.shows(0, "too few bots"));
    EXPECT_TRUE(isThere(host.home / "data/bots"));
    EXPECT_TRUE(host.shows(1, "Cannot read the folder \"nowhere\""));
    EXPECT_TRUE(host.shows(2, "Size: 11x11\nGames: 20 (from seed 1)\n\nRank  Player"));
    EXPECT_TRUE(host.shows(2, "marks.csv"));
    EXPECT_TRUE(host.shows(3, "> Start"));
    EXPECT_TRUE(host.shows(3, "/tournament:"));
    EXPECT_TRUE(holds(host.output, "Rank  Player")) << "it is printed at the end too";
}

}  // namespace
}  // namespace snake
