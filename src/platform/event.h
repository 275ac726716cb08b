#pragma once

#include <cstdint>

#include "base/text.h"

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
        escape,
        pageUp,
        pageDown,
        home,
        end,
        f1,
        resized,
        resumed,  // after a suspension, with the screen's contents gone
        stop,     // Ctrl+C, a closed window or a lost terminal
    };

    Kind kind = Kind::none;
    char32_t character = 0;
    // The Latin letter on the key that typed a character of another script, if the system tells.
    char32_t latin = 0;

    friend bool operator==(Event, Event) = default;
};

// The event for a typed character. A control code that is no key gives none.
inline Event eventForCode(char32_t code) {
    switch (code) {
        case U'\x03':
            return {Event::Kind::stop};
        case U'\x1B':
            return {Event::Kind::escape};
        case U'\r':
        case U'\n':
            return {Event::Kind::enter};
        default:
            return isPrintable(code) ? Event{Event::Kind::character, lowerCase(code)} : Event{};
    }
}

}  // namespace snake
