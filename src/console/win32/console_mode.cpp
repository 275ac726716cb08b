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
    DWORD outputMode = 0;
    bool takesSequences = false;
    CONSOLE_CURSOR_INFO cursor{};
    std::atomic<bool> isTaken = false;
    std::atomic<bool> isOnOwnScreen = false;
    std::atomic<bool> reportsMouse = false;
    std::terminate_handler terminate = nullptr;
    LPTOP_LEVEL_EXCEPTION_FILTER crashFilter = nullptr;
} takenConsole;

// QuickEdit goes off, or a stray click would start a selection and block output. But if the old
// mode lacks ENABLE_EXTENDED_FLAGS, QuickEdit's state is unknown, so it is left alone.
DWORD rawInputMode() {
    return ENABLE_PROCESSED_INPUT | ENABLE_WINDOW_INPUT |
           (takenConsole.inputMode & ENABLE_EXTENDED_FLAGS);
}

void restoreConsole() {
    ConsoleMode::reportMouse(false);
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

// CONIN$ or CONOUT$: the console itself, wherever the standard handles point. Changing a mode or
// reading the buffer's size needs both rights.
Handle openConsoleDevice(const wchar_t* name) {
    return fileHandle(CreateFileW(name, GENERIC_READ | GENERIC_WRITE,
                                  FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr, OPEN_EXISTING, 0,
                                  nullptr));
}

// With a Chinese, Japanese or Korean font, Windows 10's console draws a half block two cells wide,
// but moves the cursor only one. An ellipsis shows such a font, for it does move the cursor two.
bool hasNarrowFont(HANDLE hiddenScreen) {
    CONSOLE_SCREEN_BUFFER_INFO after{};
    writeToConsole(hiddenScreen, L"\u2026");
    GetConsoleScreenBufferInfo(hiddenScreen, &after);
    writeToConsole(hiddenScreen, L"\r  \r");
    return after.dwCursorPosition.X == 1;
}

void require(bool succeeded) {
    requireSuccess(succeeded, "cannot set up the console: ");
}

std::atomic<int> stopGuards = 0;
std::atomic<bool> isClosing = false;
std::atomic<bool> isStopRaised = false;

// Runs on a thread of its own.
BOOL WINAPI onControlEvent(DWORD event) {
    if (stopGuards == 0) {
        return FALSE;
    }
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) {
        isClosing = true;
    }
    isStopRaised = true;
    SetEvent(stopEvent());
    if (isClosing) {
        // The process ends when this returns, or after 5 s. The main thread saves and exits first.
        Sleep(4900);
    }
    return TRUE;
}

}  // namespace

// Never closed: the handler's thread may still be using it while the process exits.
HANDLE stopEvent() {
    static HANDLE event = CreateEventW(nullptr, TRUE, FALSE, nullptr);
    return event;
}

bool isWindowClosing() {
    return isClosing;
}

StopGuard::StopGuard() {
    // The handler is added once and stays: this call blocks while it runs, and it waits for us.
    [[maybe_unused]] static const BOOL added = SetConsoleCtrlHandler(onControlEvent, TRUE);
    ++stopGuards;
}

StopGuard::~StopGuard() {
    --stopGuards;
}

bool StopGuard::isRaised() {
    return isStopRaised;
}

ConsoleMode::ConsoleMode()
    : keyboard_(openConsoleDevice(L"CONIN$")),
      // Opened before the switch: CONOUT$ names whichever buffer is active at the time.
      originalScreen_(openConsoleDevice(L"CONOUT$")),
      ownScreen_(fileHandle(CreateConsoleScreenBuffer(GENERIC_READ | GENERIC_WRITE,
                                                      FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                                                      CONSOLE_TEXTMODE_BUFFER, nullptr))) {
    require(keyboard_ && originalScreen_ && ownScreen_ && stopEvent() != nullptr);
    takenConsole.keyboard = keyboard();
    takenConsole.originalScreen = originalScreen_.get();
    require(GetConsoleMode(keyboard(), &takenConsole.inputMode) != FALSE);
    require(GetConsoleCursorInfo(originalScreen_.get(), &takenConsole.cursor) != FALSE);
    require(GetConsoleMode(originalScreen_.get(), &takenConsole.outputMode) != FALSE);
    hasHalfBlocks_ = hasNarrowFont(ownScreen_.get());
    // Wine accepts any mode, but would show a sequence as text.
    constexpr DWORD kSequences = ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING;
    takesSequences_ = !isWine() && SetConsoleMode(originalScreen_.get(),
                                                  takenConsole.outputMode | kSequences) != FALSE;
    takenConsole.takesSequences = takesSequences_;
    require(takesSequences_ ? writeToConsole(screen(), L"\x1B[?1049h\x1B[m")
                            : SetConsoleActiveScreenBuffer(screen()) != FALSE);

    takenConsole.isTaken = true;
    takenConsole.isOnOwnScreen = true;
    takenConsole.terminate = std::set_terminate(restoreConsoleAndTerminate);
    takenConsole.crashFilter = SetUnhandledExceptionFilter(restoreOnCrash);
    SetConsoleMode(keyboard(), rawInputMode());
    hideCursor();
}

ConsoleMode::~ConsoleMode() {
    restoreConsole();
    SetUnhandledExceptionFilter(takenConsole.crashFilter);
    std::set_terminate(takenConsole.terminate);
}

void ConsoleMode::giveScreenBack() {
    if (takenConsole.isOnOwnScreen.exchange(false)) {
        if (takenConsole.takesSequences) {
            writeToConsole(takenConsole.originalScreen, L"\x1B[m\x1B[?25h\x1B[?1049l");
            SetConsoleMode(takenConsole.originalScreen, takenConsole.outputMode);
        } else {
            SetConsoleActiveScreenBuffer(takenConsole.originalScreen);
        }
        // Behind a pseudo-console, all buffers share one cursor.
        SetConsoleCursorInfo(takenConsole.originalScreen, &takenConsole.cursor);
    }
}

// QuickEdit would keep the clicks for itself, so here it goes off even if its state is unknown. It
// then comes back on, which is how Windows starts a console.
void ConsoleMode::reportMouse(bool isWanted) {
    if (takenConsole.reportsMouse.exchange(isWanted) == isWanted) {
        return;
    }
    if (!isWanted && (rawInputMode() & ENABLE_EXTENDED_FLAGS) == 0) {
        constexpr DWORD kUsual =
            ENABLE_EXTENDED_FLAGS | ENABLE_QUICK_EDIT_MODE | ENABLE_INSERT_MODE;
        SetConsoleMode(takenConsole.keyboard, rawInputMode() | kUsual);
    }
    constexpr DWORD kMouse = ENABLE_MOUSE_INPUT | ENABLE_EXTENDED_FLAGS;
    SetConsoleMode(takenConsole.keyboard, rawInputMode() | (isWanted ? kMouse : 0));
}

bool ConsoleMode::reportsMouse() {
    return takenConsole.reportsMouse;
}

void ConsoleMode::hideCursor() const {
    // SetConsoleCursorInfo does not reach the alternate screen.
    if (takesSequences_) {
        writeToConsole(screen(), L"\x1B[?25l");
    } else {
        const CONSOLE_CURSOR_INFO hidden{25, FALSE};
        SetConsoleCursorInfo(screen(), &hidden);
    }
}

}  // namespace snake
