#pragma once

#include <cstdint>

namespace snake {

// What ends a wait on the console.
struct Event {
    enum class Kind : std::uint8_t {
        none,
        character,  // printable ASCII, with letters in lower case
        left,
        right,
        up,
        down,
        enter,
        escape,
        resized,
        resumed,  // after a suspension, with the screen's contents gone
        stop,     // Ctrl+C, a closed window or a lost terminal
    };

    Kind kind = Kind::none;
    char character = 0;

    friend bool operator==(Event, Event) = default;
};

// The event for a typed ASCII code. Any other code gives none.
constexpr Event eventForCode(int code) {
    constexpr int kCtrlC = 3;
    constexpr int kEscape = 27;
    switch (code) {
        case kCtrlC:
            return {Event::Kind::stop};
        case kEscape:
            return {Event::Kind::escape};
        case '\r':
        case '\n':
            return {Event::Kind::enter};
        default:
            break;
    }
    if (code >= 'A' && code <= 'Z') {
        code += 'a' - 'A';
    }
    return code >= ' ' && code <= '~' ? Event{Event::Kind::character, static_cast<char>(code)}
                                      : Event{};
}

}  // namespace snake
