// The editor's mouse on a real terminal, and a drawing that outlives the program.

#include "pty_terminal.h"

#include <csignal>

namespace snake::e2e {
namespace {

TEST(PosixEditor, TheMouseDrawsAndIsGivenBackOnEveryWayOut) {
    for (const int number : {SIGINT, SIGHUP, SIGSEGV, SIGKILL}) {
        const TempFolder data;
        Command command = snakeWith({"/edit", "/mono"});
        command.environment["SNAKE_DATA_DIR"] = data.name();
        PtyTerminal editor(command);
        ASSERT_TRUE(editor.waitFor("Ready to play"));
        EXPECT_NE(editor.output().find("\x1b[?1002h\x1b[?1006h"), std::string::npos);
        editor.type("\x1b[<0;4;9M\x1b[<32;8;9M\x1b[<0;8;9m\x1b[<2;6;9M\x1b[<2;6;9m");
        ASSERT_TRUE(editor.waitFor("#  ## ##  "));
        ASSERT_TRUE(editor.waitUntil([&](const Screen&) {
            return data.read("kept-games.txt").find("x..xx.xx..") != std::string::npos;
        }));
        editor.sendSignal(number);
        EXPECT_NE(editor.exitCode(), kStillRunning);
        EXPECT_EQ(static_cast<bool>(editor.restored()), number != SIGKILL) << number;
        EXPECT_TRUE(PtyTerminal(command).waitFor("#  ## ##  ")) << number;
    }
}

}  // namespace
}  // namespace snake::e2e
