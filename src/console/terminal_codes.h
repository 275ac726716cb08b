// The ANSI sequences that go to a terminal, and those that come from it.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "console/console.h"

namespace snake {

// Writes runs as ANSI sequences. It remembers the cursor and the colour, to send few bytes.
class AnsiWriter {
public:
    std::string cls(Paint paper);
    std::string draw(std::span<const Run> runs);
    // Only the colour and the text, for a caller that has placed the cursor itself.
    std::string drawAtCursor(const Run& run);

private:
    void moveTo(Point point, std::string& bytes) const;
    void write(const Run& run, std::string& bytes);

    std::optional<int> cursorRow_;
    std::optional<Point> cursor_;  // unknown, though its row is, after a character of unsure width
    Colour colour_ = kPlain;
};

// Turns the bytes that a terminal sends into keys. It keeps its place between bytes, so a sequence
// may be split anywhere, and it ignores sequences that are neither keys nor the mouse.
class KeyDecoder {
public:
    // The event is of kind `none` if the byte completes no key.
    Event feed(unsigned char byte);

    // Whether more bytes are expected. If none come soon, call `flush`.
    bool isPending() const { return state_ != State::ground; }
    // Whether these bytes, which came after a pause, show that a pending Esc was the Esc key. Alt
    // and a key arrive together, but a slow link may split a sequence.
    bool endsEscape(std::string_view lateBytes) const;
    // Only a pause tells the Esc key from the start of a sequence. Call it until nothing is
    // pending.
    Event flush();

private:
    enum class State : std::uint8_t {
        ground,
        escape,
        twoEscapes,
        sequenceStart,
        sequence,
        linuxKey,
        payload
    };

    bool holdsEscape() const { return state_ == State::escape || state_ == State::twoEscapes; }
    Event typed(unsigned char byte);
    Event afterEscape(unsigned char byte);
    Event inSequence(unsigned char byte);

    State state_ = State::ground;
    int payloadLeft_ = 0;
    std::string parameters_;  // of a sequence
    std::string partial_;     // the bytes so far of one UTF-8 character
};

}  // namespace snake
