// snake.exe started from Wine's cmd on a pseudo-terminal. Keys and screens take another path here
// than in a hidden console, one that shows faults which that hides.
// CTest sets SNAKE_WINE to the script that runs Wine, and SNAKE_EXE to the Windows program.

#include "pty_terminal.h"

#include <cstdlib>
#include <stdexcept>

namespace snake::e2e {
namespace {

std::filesystem::path fileNamedBy(const std::string& variable) {
    const char* path = std::getenv(variable.c_str());
    if (path == nullptr || !std::filesystem::exists(path)) {
        throw std::runtime_error(variable + " names no file; run this by `ctest --preset mingw`");
    }
    return path;
}

Command underWine(std::vector<std::string> arguments) {
    return {.program = fileNamedBy("SNAKE_WINE").string(),
            .arguments = std::move(arguments),
            .environment = {{"WINEPATH", fileNamedBy("SNAKE_EXE").parent_path().string()}}};
}

Command wineCmd() {
    return underWine({"cmd", "/k", "prompt", "ready$G"});
}

// Types a command at cmd's prompt. Wine shows the prompt a moment before it takes the keyboard.
testing::AssertionResult enter(PtyTerminal& cmd, const std::string& line) {
    const testing::AssertionResult prompted = cmd.waitUntil(
        [&](const Screen& now) { return cmd.isRaw() && now.text().ends_with("ready>\n"); });
    cmd.type(line + '\r');
    return prompted;
}

void expectSuccessAndLeave(PtyTerminal& cmd) {
    ASSERT_TRUE(enter(cmd, "echo status=%errorlevel%"));
    ASSERT_TRUE(cmd.waitFor("status=0"));
    ASSERT_TRUE(enter(cmd, "exit"));
    EXPECT_EQ(cmd.exitCode(), 0);
}

TEST(WineCmd, PlaysAndGivesThePromptBack) {
    PtyTerminal cmd(wineCmd(), {120, 30});
    ASSERT_TRUE(enter(cmd, "snake.exe /speed:5 /seed:42"));
    ASSERT_TRUE(cmd.waitUntil(
        [](const Screen& now) { return now.showsWalls(30, 30) && now.shows("Score"); }));

    ASSERT_TRUE(cmd.holdAtStart());
    cmd.type("pw");
    ASSERT_TRUE(cmd.crashesInRow(1));

    ASSERT_TRUE(cmd.holdAtStart());
    cmd.type("p");
    cmd.press(Key::up);
    ASSERT_TRUE(cmd.crashesInRow(1));

    cmd.type("q");
    EXPECT_TRUE(cmd.waitUntil([](const Screen& now) {
        return now.shows("ready>snake.exe") && now.shows("\nScore: ") && !now.shows("#");
    }));
    expectSuccessAndLeave(cmd);
}

TEST(WineCmd, CtrlCPrintsTheScore) {
    // Wine's cmd has no Ctrl+C handler and would die of it, so the program runs without it here.
    PtyTerminal game(underWine({"snake.exe", "/speed:1", "/seed:42"}));
    ASSERT_TRUE(game.waitFor("Score"));
    game.interrupt();
    EXPECT_EQ(game.exitCode(), 0);
    EXPECT_TRUE(game.waitUntil([](const Screen& now) { return now.text() == "Score: 2\n"; }));
}

TEST(WineCmd, CarvesTheMazeThatTheLinuxProgramPrints) {
    PtyTerminal cmd(wineCmd());
    ASSERT_TRUE(enter(cmd, "snake.exe /maze /seed:7 /speed:1"));
    ASSERT_TRUE(cmd.waitFor("What are your width and length?"));
    cmd.type("20,12\r");
    ASSERT_TRUE(cmd.waitFor("|><|><|"));
    cmd.type("\r");
    const Outcome printed = runWithoutConsole(snakeWith({"/maze", "/seed:7", "/size:20x12"}));
    ASSERT_EQ(printed.exitCode, 0);
    EXPECT_TRUE(cmd.waitFor(printed.out + "\nready>"));
    expectSuccessAndLeave(cmd);
}

TEST(BothBuilds, PrintTheSameMazeForASeed) {
    for (const char* seed : {"/seed:1", "/seed:4000000000"}) {
        const Outcome here = runWithoutConsole(snakeWith({"/maze", "/size:60x40", seed}));
        const Outcome there =
            runWithoutConsole(underWine({"snake.exe", "/maze", "/size:60x40", seed}));
        EXPECT_EQ(std::ranges::count(here.out, '\n'), 81) << here.err;
        EXPECT_EQ(there.out, here.out) << there.err;
    }
}

TEST(BothBuilds, WriteTheSameBytesForADrawing) {
    const TempFolder folder;
    const auto written = [&](Command command, const std::string& name,
                             const std::vector<std::string>& switches) {
        std::filesystem::remove(folder.pathOf(name));
        command.arguments.insert(command.arguments.end(), switches.begin(), switches.end());
        command.arguments.insert(command.arguments.end(),
                                 {"/maze", "/seed:1", "/out:" + folder / name});
        EXPECT_EQ(runWithoutConsole(command).exitCode, 0);
        return folder.read(name);
    };
    const auto expectSame = [&](const std::string& name, const std::vector<std::string>& switches) {
        const std::string here = written(snakeWith(), name, switches);
        EXPECT_GT(here.size(), 1000U);
        EXPECT_TRUE(written(underWine({"snake.exe"}), name, switches) == here) << switches.back();
    };
    expectSame("maze.svg", {"/size:30x20", "/solve"});
    expectSame("maze.pdf", {"/size:30x20", "/solve", "/paper:letter"});
    for (const std::string name : {"amazing", "backtracker", "prim", "kruskal", "wilson"}) {
        expectSame("book.pdf", {"/count:20", "/size:8x6", "/to:30x40", "/algorithm:" + name});
    }
}

TEST(BothBuilds, PlayTheSameGamesForASeed) {
    const auto results = [](const Outcome& bench) {
        return bench.out.substr(0, bench.out.find("CPU"));
    };
    for (const char* size : {"/size:21x21", "/size:40x40"}) {
        const Outcome here = runWithoutConsole(snakeWith({"/bench", "/games:2", size}));
        EXPECT_NE(here.out.find("Won: 2"), std::string::npos) << here.err;
        EXPECT_EQ(results(runWithoutConsole(underWine({"snake.exe", "/bench", "/games:2", size}))),
                  results(here));
    }
}

// The first food is in view for as long as a game at one move a second lasts, unless it is eaten.
std::vector<Position> firstFood(const Command& command) {
    PtyTerminal game(command);
    EXPECT_TRUE(game.waitUntil([](const Screen& now) { return now.showsWalls(31, 31); }));
    std::vector<Position> food = game.screen().find('@');
    game.type("q");
    EXPECT_EQ(game.exitCode(), 0);
    return food;
}

TEST(BothBuilds, PlaceTheSameFoodForASeed) {
    for (const char* seed : {"/seed:1", "/seed:42", "/seed:4000000000"}) {
        const std::vector<Position> here = firstFood(snakeWith({"/speed:1", seed}));
        EXPECT_EQ(here.size(), 1U);
        EXPECT_EQ(firstFood(underWine({"snake.exe", "/speed:1", seed})), here) << seed;
    }
}

}  // namespace
}  // namespace snake::e2e
