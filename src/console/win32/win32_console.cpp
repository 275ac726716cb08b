#include <algorithm>
#include <array>
#include <chrono>
#include <gsl/narrow>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "console/console.h"
#include "console/win32/console_mode.h"
#include "console/win32/win32.h"

namespace snake {
namespace {

// Windows has red and blue the other way round.
int bitsOf(Shade shade, int own) {
    const auto number = static_cast<int>(shade);
    if (shade == Shade::own) {
        return own;
    }
    return ((number & 1) != 0 ? FOREGROUND_RED : 0) | ((number & 4) != 0 ? FOREGROUND_BLUE : 0) |
           (number & (FOREGROUND_GREEN | FOREGROUND_INTENSITY));
}

// An attribute is a background's four bits and then a foreground's.
WORD attributeFor(Colour colour, WORD plain) {
    // In some of Windows Terminal's light schemes, the own colours look the same when swapped.
    if (colour.isReversed) {
        colour = {Shade::brightWhite, Shade::grey};
    }
    const int paper = bitsOf(colour.paper, (plain >> 4) & 0xF);
    const int ink = bitsOf(colour.ink, plain & 0xF);
    // An ink that would vanish into the console's own background is drawn plain.
    return ink == paper && colour.paper == Shade::own ? plain : static_cast<WORD>(paper << 4 | ink);
}

DWORD millisecondsUntil(std::optional<Clock::time_point> deadline) {
    if (!deadline) {
        return INFINITE;
    }
    const auto left = std::max(*deadline - Clock::now(), Clock::duration{});
    return gsl::narrow<DWORD>(std::chrono::ceil<std::chrono::milliseconds>(left).count());
}

class Win32Console final : public Console {
public:
    Win32Console() {
        measure();
        plain_ = buffer_.wAttributes;
    }

    // The window, not the buffer, which may be thousands of rows tall.
    Size size() override {
        measure();
        const SMALL_RECT& window = buffer_.srWindow;
        return {std::max(window.Right - window.Left + 1, 1),
                std::max(window.Bottom - window.Top + 1, 1)};
    }

    void giveScreenBack() override { ConsoleMode::giveScreenBack(); }

    void cls() override {
        measure();
        origin_ = {buffer_.srWindow.Left, buffer_.srWindow.Top};
        const COORD start{0, origin_.Y};
        const auto cells = gsl::narrow<DWORD>(buffer_.dwSize.X * (buffer_.dwSize.Y - start.Y));
        DWORD filled = 0;
        FillConsoleOutputCharacterW(mode_.screen(), L' ', cells, start, &filled);
        FillConsoleOutputAttribute(mode_.screen(), plain_, cells, start, &filled);
        mode_.hideCursor();
    }

    void draw(std::span<const Run> runs) override {
        for (const Run& run : runs) {
            const COORD position{gsl::narrow<SHORT>(origin_.X + run.start.x),
                                 gsl::narrow<SHORT>(origin_.Y + run.start.y)};
            // This fails if the window has just shrunk, and then a repaint is on its way.
            if (SetConsoleCursorPosition(mode_.screen(), position) != FALSE) {
                useColour(run.colour);
                writeToConsole(mode_.screen(), toWide(run.text));
            }
        }
    }

    std::vector<Event> wait(std::optional<Clock::time_point> deadline) override {
        constexpr int kMostRecordsAtOnce = 4096;  // a flood of input must not stop the clock
        const std::array<HANDLE, 2> sources{stopEvent(), mode_.keyboard()};
        std::vector<Event> events;
        for (int records = 0; records < kMostRecordsAtOnce; ++records) {
            const DWORD timeout = events.empty() ? millisecondsUntil(deadline) : 0;
            const DWORD woken = WaitForMultipleObjects(2, sources.data(), FALSE, timeout);
            if (woken == WAIT_TIMEOUT) {
                break;
            }
            if (woken != WAIT_OBJECT_0 + 1) {
                return {{Event::Kind::stop}};
            }
            if (const Event event = takeInput(mode_.keyboard()); event != Event{}) {
                events.push_back(event);
            }
        }
        return events;
    }

private:
    // On failure the last measurement stands.
    void measure() {
        CONSOLE_SCREEN_BUFFER_INFO buffer{};
        if (GetConsoleScreenBufferInfo(mode_.screen(), &buffer) != FALSE) {
            buffer_ = buffer;
        }
    }

    void useColour(Colour colour) {
        if (colour != colour_) {
            SetConsoleTextAttribute(mode_.screen(), attributeFor(colour, plain_));
            colour_ = colour;
        }
    }

    ConsoleMode mode_;
    CONSOLE_SCREEN_BUFFER_INFO buffer_{};
    COORD origin_{};  // fixed until the next clear, or a scroll would tear the picture
    WORD plain_ = 0;
    Colour colour_ = kPlain;
};

}  // namespace

std::unique_ptr<Console> openSystemConsole() {
    return isConsoleHandle(GetStdHandle(STD_OUTPUT_HANDLE)) ? std::make_unique<Win32Console>()
                                                            : nullptr;
}

}  // namespace snake
