#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/interface.h"
#include "base/text.h"
#include "console/frame.h"

namespace snake {

// What ends a wait on the console.
struct Event {
    enum class Kind : std::uint8_t {
        none,
        character,  // printable, with letters in lower case
        left,
        right,
        up,
        down,
        enter,
        tab,
        escape,
        pageUp,
        pageDown,
        home,
        end,
        f1,
        backspace,
        deleteKey,
        mouseDown,
        mouseDrag,  // with a button held
        mouseUp,
        resized,
        resumed,  // after a suspension, with the screen's contents gone
        stop,     // Ctrl+C, a closed window or a lost terminal
    };

    Kind kind = Kind::none;
    char32_t character = 0;
    // The Latin letter on the key that typed a character of another script, if the system tells.
    char32_t latin = 0;
    char32_t typed = 0;  // the character in the case in which it was typed

    bool isShifted = false;
    bool isHeld = false;  // set by the loop, from the time since the last such key

    Point place{};  // of the mouse, in the window
    bool isRightButton = false;

    bool isMouse() const { return kind >= Kind::mouseDown && kind <= Kind::mouseUp; }

    friend bool operator==(Event one, Event other) {
        return one.kind == other.kind && one.character == other.character;
    }
};

// The event for a typed character. A control code that is no key gives none.
inline Event eventForCode(char32_t code) {
    switch (code) {
        case U'\x03':
            return {Event::Kind::stop};
        case U'\x1B':
            return {Event::Kind::escape};
        case U'\t':
            return {Event::Kind::tab};
        case U'\r':
        case U'\n':
            return {Event::Kind::enter};
        case U'\b':
        case U'\x7F':
            return {Event::Kind::backspace};
        default:
            return isPrintable(code) ? Event{.kind = Event::Kind::character,
                                             .character = lowerCase(code),
                                             .typed = code,
                                             .isShifted = lowerCase(code) != code}
                                     : Event{};
    }
}

using Clock = std::chrono::steady_clock;

inline constexpr std::string_view kHalfBlockBytes = "\xE2\x96\x84";

// Characters of one colour, side by side. Only the last may have marks or not be `isOneCell`.
struct Run {
    Point start;
    Colour colour = kPlain;
    std::string text;

    // Where it leaves the cursor. Nothing if consoles disagree about that.
    std::optional<Point> end() const {
        if (static_cast<unsigned char>(text.back()) >= 0x80 && !text.ends_with(kHalfBlockBytes)) {
            return std::nullopt;
        }
        const auto isFirstByte = [](char byte) { return (byte & 0xC0) != 0x80; };
        return start + Point{static_cast<int>(std::ranges::count_if(text, isFirstByte)), 0};
    }
};

// A window taken over for drawing, with its keyboard and a clock. Destroying it gives the window
// back as it was.
class Console : public Interface {
public:
    virtual Size size() = 0;
    // The same for as long as the console is open.
    virtual Abilities abilities() const { return {}; }
    virtual void cls(Paint paper) = 0;
    virtual void draw(std::span<const Run> runs) = 0;

    // While the mouse is reported, a person cannot select text with it.
    virtual void reportMouse(bool /*isWanted*/) {}

    // Shows the window as it was, for printing. The keyboard is kept, but nothing more may be
    // drawn.
    virtual void giveScreenBack() = 0;

    // Sleeps until something happens, and returns every event. Empty if the deadline passed first.
    virtual std::vector<Event> wait(std::optional<Clock::time_point> deadline) = 0;
    virtual Clock::time_point now() { return Clock::now(); }
};

// Each back end defines this. Null if there is no console to draw on and read keys from.
std::unique_ptr<Console> openSystemConsole();

}  // namespace snake
