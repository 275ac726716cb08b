// A terminal sends Esc for the Esc key, before a key that is pressed with Alt, and in sequences.

#include "every_mode.h"
#include "pty_terminal.h"

namespace snake::e2e {
namespace {

// The pause starts once the program has read the first part, however busy the machine is.
void typeWithPause(PtyTerminal& terminal, std::string_view first, std::string_view second) {
    terminal.type(first);
    terminal.awaitRead();
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
    terminal.type(second);
}

TEST(PosixEscape, CountsThoughAnotherKeyFollowsSoon) {
    for (const char* key : {"a", "[", "\x1b[D"}) {
        PtyTerminal walk(walkWithRoomToTheLeft());
        ASSERT_TRUE(walk.waitFor("Steps: 0"));
        typeWithPause(walk, "\x1b", key);
        EXPECT_EQ(walk.exitCode(), 0) << key;
    }
}

TEST(PosixEscape, WithAKeyAtOnceIsAltAndThatKey) {
    PtyTerminal walk(walkWithRoomToTheLeft());
    ASSERT_TRUE(walk.waitFor("Steps: 0"));
    walk.type(
        "\x1b"
        "a");
    ASSERT_TRUE(walk.waitFor("Steps: 1 "));
    walk.type("d");
    EXPECT_TRUE(walk.waitFor("Steps: 2 "));
}

}  // namespace
}  // namespace snake::e2e
