// What only a POSIX terminal can do to the program, or show of it.

#include "pty_terminal.h"

#include <csignal>

namespace snake::e2e {
namespace {

TEST(Posix, ASignalToEndRestoresTheTerminal) {
    for (const int number : {SIGTERM, SIGHUP}) {
        PtyTerminal game(snakeWith({"/speed:1", "/seed:42"}));
        ASSERT_TRUE(game.waitFor("Score: 2"));
        game.sendSignal(number);
        EXPECT_EQ(game.exitCode(), 0) << number;
        EXPECT_EQ(game.screen().text(), "Score: 2\n") << number;
        EXPECT_TRUE(game.restored()) << number;
    }
}

TEST(Posix, AClosedTerminalEndsAPausedGame) {
    PtyTerminal game(snakeWith());
    ASSERT_TRUE(game.waitFor("Score"));
    ASSERT_TRUE(game.holdAtStart());
    game.hangUp();
    const int code = game.exitCode();
    EXPECT_TRUE(code == 0 || code == 1) << code;  // 1 says that the score could not be printed
}

TEST(Posix, APausedGameNeverWakes) {
    PtyTerminal game(snakeWith());
    ASSERT_TRUE(game.waitFor("Score"));
    ASSERT_TRUE(game.holdAtStart());
    EXPECT_TRUE(game.fallsAsleep());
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

}  // namespace
}  // namespace snake::e2e
