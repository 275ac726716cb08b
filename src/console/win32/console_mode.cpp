#include "console/win32/console_mode.h"

#include <atomic>
#include <cstdlib>
#include <exception>

namespace snake {
namespace {

// Global, because handlers need it.
struct ConsoleState {
    HANDLE keyboard = nullptr;
    HANDLE originalScreen = nullptr;
    DWORD inputMode = 0;
    CONSOLE_CURSOR_INFO cursor{};
    std::atomic<bool> isTaken = false;
    std::atomic<bool> isOnOwnScreen = false;
    std::terminate_handler terminate = nullptr;
    LPTOP_LEVEL_EXCEPTION_FILTER crashFilter = nullptr;
} takenConsole;

void restoreConsole() {
    ConsoleMode::giveScreenBack();
    if (takenConsole.isTaken.exchange(false)) {
        FlushConsoleInputBuffer(takenConsole.keyboard);  // unread keys must not reach the shell
        SetConsoleMode(takenConsole.keyboard, takenConsole.inputMode);
    }
}

LONG WINAPI restoreOnCrash(EXCEPTION_POINTERS* crash) {
    restoreConsole();
    return takenConsole.crashFilter != nullptr ? takenConsole.crashFilter(crash)
                                               : EXCEPTION_CONTINUE_SEARCH;
}

[[noreturn]] void restoreConsoleAndTerminate() {
    restoreConsole();
    if (takenConsole.terminate != nullptr) {
        takenConsole.terminate();
    }
    std::abort();
}

void require(bool succeeded) {
    requireSuccess(succeeded, "cannot set up the console: ");
}

}  // namespace

ConsoleMode::ConsoleMode()
    : keyboard_(openConsoleDevice(L"CONIN$")),
      // Opened before the switch: CONOUT$ names whichever buffer is active at the time.
      originalScreen_(openConsoleDevice(L"CONOUT$")),
      ownScreen_(CreateConsoleScreenBuffer(GENERIC_READ | GENERIC_WRITE,
                                           FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                                           CONSOLE_TEXTMODE_BUFFER, nullptr)) {
    require(keyboard_ && originalScreen_ && ownScreen_ && stopEvent() != nullptr);
    takenConsole.keyboard = keyboard();
    takenConsole.originalScreen = originalScreen_.get();
    require(GetConsoleMode(keyboard(), &takenConsole.inputMode) != FALSE);
    require(GetConsoleCursorInfo(originalScreen_.get(), &takenConsole.cursor) != FALSE);
    require(SetConsoleActiveScreenBuffer(screen()) != FALSE);

    takenConsole.isTaken = true;
    takenConsole.isOnOwnScreen = true;
    takenConsole.terminate = std::set_terminate(restoreConsoleAndTerminate);
    takenConsole.crashFilter = SetUnhandledExceptionFilter(restoreOnCrash);
    // Extended flags without QuickEdit: a stray click would start a selection and block output.
    // A mode that lacks the flag hides QuickEdit's state, which then could not be put back.
    SetConsoleMode(keyboard(), ENABLE_PROCESSED_INPUT | ENABLE_WINDOW_INPUT |
                                   (takenConsole.inputMode & ENABLE_EXTENDED_FLAGS));
    hideCursor();
}

ConsoleMode::~ConsoleMode() {
    restoreConsole();
    SetUnhandledExceptionFilter(takenConsole.crashFilter);
    std::set_terminate(takenConsole.terminate);
}

void ConsoleMode::giveScreenBack() {
    if (takenConsole.isOnOwnScreen.exchange(false)) {
        SetConsoleActiveScreenBuffer(takenConsole.originalScreen);
        // Behind a pseudo-console, all buffers share one cursor.
        SetConsoleCursorInfo(takenConsole.originalScreen, &takenConsole.cursor);
    }
}

void ConsoleMode::hideCursor() const {
    const CONSOLE_CURSOR_INFO hidden{25, FALSE};
    SetConsoleCursorInfo(screen(), &hidden);
}

}  // namespace snake
