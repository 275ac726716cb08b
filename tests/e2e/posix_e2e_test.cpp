// What only a POSIX terminal can do to the program, or show of it.

#include "every_mode.h"
#include "pty_terminal.h"

#include <sys/stat.h>

#include <csignal>
#include <set>

namespace snake::e2e {
namespace {

TEST_P(EveryMode, ASignalToEndRestoresTheTerminal) {
    for (const int number : {SIGTERM, SIGHUP, SIGQUIT}) {
        PtyTerminal program(command());
        ASSERT_TRUE(program.waitFor(sign()));
        program.sendSignal(number);
        EXPECT_EQ(program.exitCode(), number == SIGQUIT ? 128 + SIGQUIT : 0) << number;
        EXPECT_TRUE(program.restored()) << number;
    }
}

TEST_P(EveryMode, ATerminalThatVanishesWithoutASignalEndsIt) {
    // The shell leads the session, so the SIGHUP goes to it alone.
    PtyTerminal program(inShell(R"(trap '' HUP; "$@"; exit $?)", command()));
    ASSERT_TRUE(program.waitFor(sign()));
    program.closeWindow();
    EXPECT_EQ(program.exitCode(), 0);
}

TEST_P(EveryMode, QuitsAfterThousandsOfKeys) {
    PtyTerminal program(command());
    ASSERT_TRUE(program.waitFor(sign()));
    program.type(repeated("wasd+-ppx7", 200) + "q");
    EXPECT_EQ(program.exitCode(), 0);
    EXPECT_TRUE(program.restored());
}

TEST(Posix, CtrlZGivesTheTerminalBackAndFgResumesPaused) {
    PtyTerminal shell(inShell(R"(set -m; "$@"; echo "status $?"; read; fg)", snakeWith({"/wrap"})));
    ASSERT_TRUE(shell.waitFor("Score"));
    shell.type("\x1a");
    ASSERT_TRUE(shell.waitFor("status " + std::to_string(128 + SIGTSTP)));
    EXPECT_TRUE(shell.restored());
    shell.type("\r");
    ASSERT_TRUE(shell.waitUntil(
        [](const Screen& now) { return now.shows("Paused") && now.shows("q     quit"); }));
    shell.type("q");
    EXPECT_EQ(shell.exitCode(), 0);
    EXPECT_TRUE(shell.restored());
}

TEST(Posix, AGameThatWasStoppedGoesOnPaused) {
    PtyTerminal game(snakeWith({"/wrap"}));
    ASSERT_TRUE(game.waitFor("Score"));
    game.freeze();
    game.sendSignal(SIGCONT);
    EXPECT_TRUE(game.waitFor("Paused"));
}

// The stall must come without a signal, which would pause the game before it could jump.
TEST(Posix, AStallMakesNoJump) {
    constexpr int kWidth = 30;
    PtyTerminal game(snakeWith({"/size:30x4", "/speed:10", "/seed:1"}));
    ASSERT_TRUE(game.waitFor("Score"));
    ASSERT_TRUE(game.holdAtStart());
    game.type("p");
    ASSERT_TRUE(game.waitUntil([](const Screen& now) { return !now.shows("Paused"); }));
    game.holdOutput(true);
    std::this_thread::sleep_for(std::chrono::milliseconds(500));
    ASSERT_TRUE(game.goesIdle());
    game.holdOutput(false);
    ASSERT_TRUE(game.waitFor("Game over"));

    // A jump would leave columns in which the snake was never drawn.
    std::set<int> columns;
    VtEmulator again(Window{});
    for (const char byte : game.output()) {
        again.feed({&byte, 1});
        if (byte != '*') {
            continue;
        }
        for (const Position cell : again.screen().find('*')) {
            columns.insert(cell.column);
        }
    }
    for (int column = 2; column <= kWidth; ++column) {
        EXPECT_TRUE(columns.contains(column)) << column;
    }
}

TEST(Posix, WritesThroughAChainOfLinksAndNamesALoop) {
    const TempFolder folder;
    for (const auto& [link, target] : {std::pair{"a", "b"}, {"b", "maze"}, {"loop", "loop"}}) {
        std::filesystem::create_symlink(target, folder.pathOf(link));
    }
    const auto saveAs = [&](const char* name) {
        return runWithoutConsole(
            snakeWith({"/maze", "/size:2x2", "/seed:1", "/out:" + folder / name}));
    };
    EXPECT_EQ(saveAs("a").exitCode, 0);
    EXPECT_TRUE(folder.read("maze").starts_with("*--*"));
    EXPECT_TRUE(saveAs("loop").err.starts_with("snake: cannot write "));
}

TEST(Posix, AStopEndsTheWaitForAPipeThatNobodyReads) {
    const TempFolder folder;
    ASSERT_EQ(mkfifo((folder / "pipe").c_str(), S_IRWXU), 0);
    PtyTerminal game(snakeWith({"/record:" + folder / "pipe"}));
    ASSERT_TRUE(game.waitFor("Score"));
    game.type("q");
    ASSERT_TRUE(game.goesIdle());
    game.sendSignal(SIGTERM);
    EXPECT_EQ(game.exitCode(), 1);
    EXPECT_TRUE(game.restored());
}

TEST(Posix, MouseAndFocusReportsAreNoKeys) {
    PtyTerminal walk(walkWithRoomToTheLeft());
    ASSERT_TRUE(walk.waitFor("Steps: 0"));
    // An old-style mouse report ends in three bytes that look like keys.
    walk.type(
        "a\x1b[I\x1b[O\x1b[<0;9;9M\x1b[<0;9;9m\x1b[M qr"
        "a");
    EXPECT_TRUE(walk.waitFor("Steps: 2 "));
}

TEST(Posix, AnArrowMayBeSplitAcrossReads) {
    PtyTerminal walk(walkWithRoomToTheLeft());
    ASSERT_TRUE(walk.waitFor("Steps: 0"));
    // Reads of a power of two cut three-byte arrows at both places, with no race against a timer.
    walk.freeze();
    walk.type(repeated("\x1b[D\x1b[C", 500));
    walk.sendSignal(SIGCONT);
    EXPECT_TRUE(walk.waitFor("Steps: 1000 "));
}

TEST(Posix, MovesNeitherClearNorSwitchTheScreen) {
    PtyTerminal game(snakeWith({"/size:102x4", "/speed:100", "/seed:1"}), {140, 40});
    ASSERT_TRUE(game.waitFor("Score"));
    ASSERT_TRUE(game.holdAtStart());
    const std::size_t before = game.output().size();
    game.type("p");
    ASSERT_TRUE(game.waitFor("Game over"));
    // Every clear ends in J and every switch of screens starts with ESC [ ?.
    const std::string moves = game.output().substr(before);
    for (const char* unwanted : {"J", "\x1b[?", "#"}) {
        EXPECT_EQ(moves.find(unwanted), std::string::npos) << testing::PrintToString(moves);
    }
}

std::string dateInZone(int hoursEast) {
    const std::chrono::year_month_day day(std::chrono::floor<std::chrono::days>(
        std::chrono::system_clock::now() + std::chrono::hours(hoursEast)));
    const auto twoDigits = [](unsigned number) { return std::to_string(100 + number).substr(1); };
    return std::to_string(int{day.year()}) + '-' + twoDigits(unsigned{day.month()}) + '-' +
           twoDigits(unsigned{day.day()});
}

// The zones are 26 hours apart, so at any time one of them has another date than UTC.
TEST(Posix, AScoreHasTheDateOfThePlayersTimeZone) {
    for (const int hoursEast : {-12, 14}) {
        const TempFolder folder;
        Command command = snakeWith({"/size:8x4", "/seed:1"});
        command.environment = {{"TZ", "ZONE" + std::to_string(-hoursEast)},
                               {"SNAKE_DATA_DIR", folder.name()}};
        const std::string before = dateInZone(hoursEast);
        const auto game = start(command);
        ASSERT_TRUE(game->waitFor("Game over"));
        game->type("q");
        ASSERT_EQ(game->exitCode(), 0);
        const std::string scores = folder.read("scores.txt");
        EXPECT_TRUE(scores.find(before) != std::string::npos ||
                    scores.find(dateInZone(hoursEast)) != std::string::npos)
            << scores << "has no " << before;
    }
}

}  // namespace
}  // namespace snake::e2e
