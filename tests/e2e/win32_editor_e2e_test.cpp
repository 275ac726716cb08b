// The editor's mouse in a Windows console.

#include "hidden_console.h"

#include <array>

namespace snake::e2e {
namespace {

INPUT_RECORD mouseRecord(SHORT column, SHORT row, DWORD buttons, DWORD flags = 0) {
    INPUT_RECORD record{};
    record.EventType = MOUSE_EVENT;
    record.Event.MouseEvent = {{column, row}, buttons, 0, flags};
    return record;
}

DWORD mouseModes() {
    const Handle input(CreateFileW(L"CONIN$", GENERIC_READ | GENERIC_WRITE,
                                   FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr, OPEN_EXISTING, 0,
                                   nullptr));
    DWORD mode = 0;
    EXPECT_NE(GetConsoleMode(input.get(), &mode), FALSE);
    return mode & (ENABLE_MOUSE_INPUT | ENABLE_QUICK_EDIT_MODE);
}

TEST(Win32Editor, TheMouseDrawsAndIsOnOnlyThere) {
    HiddenConsole editor(snakeWith({"/edit", "/mono"}));
    ASSERT_TRUE(editor.waitFor("Ready to play"));
    EXPECT_EQ(mouseModes(), DWORD{ENABLE_MOUSE_INPUT});
    constexpr DWORD kLeft = FROM_LEFT_1ST_BUTTON_PRESSED;
    // The key that follows at once must not cost the records before it, as _getch alone would.
    editor.send(std::array{mouseRecord(3, 8, kLeft), mouseRecord(7, 8, kLeft, MOUSE_MOVED),
                           mouseRecord(7, 8, 0), mouseRecord(9, 8, 0, MOUSE_MOVED),
                           mouseRecord(5, 8, RIGHTMOST_BUTTON_PRESSED), mouseRecord(5, 8, 0)});
    editor.type("p");
    ASSERT_TRUE(editor.waitFor("Steer to start"));
    EXPECT_TRUE(editor.waitFor("#  ## ##"));
    EXPECT_EQ(mouseModes(), 0U);
    editor.type("q");
    ASSERT_TRUE(editor.waitFor("Ready to play"));
    EXPECT_EQ(mouseModes(), DWORD{ENABLE_MOUSE_INPUT});
    editor.interrupt();
    EXPECT_EQ(editor.exitCode(), 0);
    EXPECT_TRUE(editor.restored());
}

TEST(Win32Editor, ADrawingSurvivesAClosedWindow) {
    const TempFolder data;
    Command command = snakeWith({"/edit", "/mono"});
    command.environment["SNAKE_DATA_DIR"] = data.name();
    {
        HiddenConsole editor(command);
        ASSERT_TRUE(editor.waitFor("Ready to play"));
        editor.type(" d d ");
        ASSERT_TRUE(editor.waitFor("#    ###  "));
        editor.closeWindow();
        EXPECT_EQ(editor.exitCode(), 0);
    }
    EXPECT_TRUE(HiddenConsole(command).waitFor("#    ###  "));
}

}  // namespace
}  // namespace snake::e2e
