#include "platform/win32/console_mode.h"

#include <atomic>
#include <cstdlib>
#include <exception>
#include <system_error>

namespace snake {
namespace {

// Global, because handlers need it.
struct ConsoleState {
    HANDLE keyboard = nullptr;
    HANDLE originalScreen = nullptr;
    DWORD inputMode = 0;
    CONSOLE_CURSOR_INFO cursor{};
    std::atomic<bool> isTaken = false;
    std::atomic<bool> isClosing = false;
    std::terminate_handler terminate = nullptr;
    LPTOP_LEVEL_EXCEPTION_FILTER crashFilter = nullptr;
} takenConsole;

void restoreConsole() {
    if (takenConsole.isTaken.exchange(false)) {
        SetConsoleActiveScreenBuffer(takenConsole.originalScreen);
        // Behind a pseudo-console, all buffers share one cursor.
        SetConsoleCursorInfo(takenConsole.originalScreen, &takenConsole.cursor);
        FlushConsoleInputBuffer(takenConsole.keyboard);  // unread keys must not reach the shell
        SetConsoleMode(takenConsole.keyboard, takenConsole.inputMode);
    }
}

// Runs on a thread of its own.
BOOL WINAPI onControlEvent(DWORD event) {
    if (!takenConsole.isTaken) {
        return FALSE;
    }
    const bool isClosing = event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT;
    takenConsole.isClosing = isClosing;
    SetEvent(ConsoleMode::stopEvent());
    if (isClosing) {
        // The process ends when this returns, or after 5 s. The main thread saves and exits first.
        Sleep(4500);
        restoreConsole();
    }
    return TRUE;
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
    if (!succeeded) {
        throw std::system_error(static_cast<int>(GetLastError()), std::system_category(),
                                "cannot set up the console");
    }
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
    // Added once and never removed: either call would wait for a handler that is waiting for us.
    static const bool hasHandler = SetConsoleCtrlHandler(onControlEvent, TRUE) != FALSE;
    require(hasHandler && SetConsoleActiveScreenBuffer(screen()) != FALSE);

    takenConsole.isTaken = true;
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

// Never closed: the handler's thread may still be using it while the process exits.
HANDLE ConsoleMode::stopEvent() {
    static HANDLE event = CreateEventW(nullptr, TRUE, FALSE, nullptr);
    return event;
}

bool ConsoleMode::isClosing() {
    return takenConsole.isClosing;
}

void ConsoleMode::hideCursor() const {
    const CONSOLE_CURSOR_INFO hidden{25, FALSE};
    SetConsoleCursorInfo(screen(), &hidden);
}

}  // namespace snake
