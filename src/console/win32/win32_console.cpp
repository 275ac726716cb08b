// The Windows console: keys come from _kbhit and _getch, and SetConsoleCursorPosition places text.
#include <conio.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <memory>
#include <optional>
#include <ratio>
#include <span>
#include <utility>
#include <vector>

#include "console/console.h"
#include "console/win32/console_mode.h"
#include "console/win32/console_writer.h"
#include "console/win32/win32.h"

namespace snake {
namespace {

// Other waits end only on a tick of 15.6 ms. Before Windows 10 1803, this timer does too.
Handle newTimer() {
    constexpr DWORD kHighResolution = 2;  // MinGW lacks CREATE_WAITABLE_TIMER_HIGH_RESOLUTION
    Handle timer(CreateWaitableTimerExW(nullptr, nullptr, kHighResolution, TIMER_ALL_ACCESS));
    return timer ? std::move(timer) : Handle(CreateWaitableTimerW(nullptr, FALSE, nullptr));
}

class Win32Console final : public Console {
public:
    // The window, not the buffer, which may be thousands of rows tall.
    Size size() override {
        measure();
        const SMALL_RECT& window = buffer_.srWindow;
        return {std::max(window.Right - window.Left + 1, 1),
                std::max(window.Bottom - window.Top + 1, 1)};
    }

    Abilities abilities() const override { return {mode_.takesSequences(), mode_.hasHalfBlocks()}; }
    void giveScreenBack() override { ConsoleMode::giveScreenBack(); }
    void reportMouse(bool isWanted) override { ConsoleMode::reportMouse(isWanted); }

    void cls(Paint paper) override {
        measure();
        origin_ = {buffer_.srWindow.Left, buffer_.srWindow.Top};
        writer_.clear(buffer_, paper);
        mode_.hideCursor();
    }

    void draw(std::span<const Run> runs) override {
        if (writer_.drawInTrueColour(runs)) {
            return;
        }
        std::optional<Point> cursor;
        for (Run run : runs) {
            run.start = origin_ + run.start;
            // This fails if the window has just shrunk, and then all is drawn again anyway.
            if (cursor == run.start ||
                SetConsoleCursorPosition(mode_.screen(), coordOf(run.start)) != FALSE) {
                writer_.writeAtCursor(run);
                cursor = run.end();
            }
        }
    }

    std::vector<Event> wait(std::optional<Clock::time_point> deadline) override {
        constexpr int kMostRecordsAtOnce = 4096;  // a flood of input must not hold up the game
        const std::array<HANDLE, 3> sources{stopEvent(), mode_.keyboard(), timer_.get()};
        const bool maySleep = !deadline || startTimer(*deadline);
        std::vector<Event> events;
        for (int records = 0; records < kMostRecordsAtOnce; ++records) {
            const DWORD timeout = maySleep && events.empty() ? INFINITE : 0;
            const DWORD woken =
                WaitForMultipleObjects(deadline ? 3 : 2, sources.data(), FALSE, timeout);
            if (woken == WAIT_TIMEOUT || woken == WAIT_OBJECT_0 + 2) {
                break;
            }
            if (woken != WAIT_OBJECT_0 + 1) {
                return {{Event::Kind::stop}};
            }
            if (Event event = takeInput(mode_.keyboard()); event != Event{}) {
                event.place = event.place - origin_;
                events.push_back(event);
            }
        }
        return events;
    }

private:
    // False if the deadline has passed.
    bool startTimer(Clock::time_point deadline) {
        using Ticks = std::chrono::duration<LONGLONG, std::ratio<1, 10'000'000>>;
        LARGE_INTEGER due{};  // a negative time counts from now
        due.QuadPart = -std::chrono::ceil<Ticks>(deadline - Clock::now()).count();
        return due.QuadPart < 0 &&
               SetWaitableTimer(timer_.get(), &due, 0, nullptr, nullptr, FALSE) != FALSE;
    }

    // On failure, the old values are kept.
    void measure() {
        CONSOLE_SCREEN_BUFFER_INFO buffer{};
        if (GetConsoleScreenBufferInfo(mode_.screen(), &buffer) != FALSE) {
            buffer_ = buffer;
        }
    }

    ConsoleMode mode_;
    ConsoleWriter writer_{mode_};
    Handle timer_ = newTimer();
    CONSOLE_SCREEN_BUFFER_INFO buffer_{};
    Point origin_;  // set only by cls, so that scrolling does not shift part of the picture
};

}  // namespace

// _kbhit only peeks, so a record that is not a character would stay and end every wait at once.
// ReadConsoleInputW takes those. It takes the arrows too: _getch gives them in two calls, after a
// prefix that is also a letter in some code pages. The repeat count is ignored, so that a held key
// stops acting when it is released.
Event takeInput(HANDLE keyboard) {
    INPUT_RECORD record{};
    DWORD count = 0;
    if (PeekConsoleInputW(keyboard, &record, 1, &count) == FALSE) {
        return {Event::Kind::stop};
    }
    const KEY_EVENT_RECORD& key = record.Event.KeyEvent;
    const bool isKeyDown = record.EventType == KEY_EVENT && key.bKeyDown != FALSE;
    const bool isAscii = isKeyDown && key.uChar.UnicodeChar > 0 && key.uChar.UnicodeChar < 0x80;
    Event event;
    if (isAscii && _kbhit() != 0) {
        event = eventForCode(static_cast<char32_t>(_getch()));
    } else if (count > 0 && ReadConsoleInputW(keyboard, &record, 1, &count) == FALSE) {
        event.kind = Event::Kind::stop;
    } else if (isKeyDown) {
        // Wine's _kbhit misses the last record in the queue, so a character can end up here too.
        event = isAscii ? eventForCode(key.uChar.UnicodeChar) : eventForVirtualKey(key);
    } else if (record.EventType == MOUSE_EVENT) {
        event = eventForMouse(record.Event.MouseEvent);
    } else if (record.EventType == WINDOW_BUFFER_SIZE_EVENT) {
        event.kind = Event::Kind::resized;
    }
    event.isShifted = isKeyDown && (key.dwControlKeyState & SHIFT_PRESSED) != 0;
    return event;
}

std::unique_ptr<Console> openSystemConsole() {
    return isConsoleHandle(GetStdHandle(STD_OUTPUT_HANDLE)) ? std::make_unique<Win32Console>()
                                                            : nullptr;
}

}  // namespace snake
