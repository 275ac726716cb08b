#include "platform/terminal_codes.h"

#include <algorithm>
#include <array>
#include <bit>
#include <iterator>
#include <span>
#include <string>
#include <utility>

#include "base/text.h"

namespace snake {
namespace {

std::string sequenceFor(Colour colour) {
    if (colour == Colour::plain || colour == Colour::inverse) {
        return colour == Colour::plain ? "\x1B[m" : "\x1B[7m";
    }
    const int foreground = (shadeOf(colour) < 8 ? 30 : 90) + shadeOf(colour) % 8;
    return isMark(colour) ? concat("\x1B[30;", foreground + 10, 'm')
                          : concat("\x1B[", foreground, 'm');
}

constexpr unsigned char kEscapeByte = 0x1B;

struct KeySequence {
    char last;
    int number;  // where the last byte is ~
    Event::Kind key;
};

// Terminals disagree about Home, End and F1.
constexpr auto kSequences = std::to_array<KeySequence>({
    {'A', 0, Event::Kind::up},
    {'B', 0, Event::Kind::down},
    {'C', 0, Event::Kind::right},
    {'D', 0, Event::Kind::left},
    {'H', 0, Event::Kind::home},
    {'~', 1, Event::Kind::home},
    {'~', 7, Event::Kind::home},
    {'F', 0, Event::Kind::end},
    {'~', 4, Event::Kind::end},
    {'~', 8, Event::Kind::end},
    {'~', 5, Event::Kind::pageUp},
    {'~', 6, Event::Kind::pageDown},
    {'P', 0, Event::Kind::f1},
    {'~', 11, Event::Kind::f1},
});

}  // namespace

std::string AnsiWriter::cls() {
    *this = {};
    return "\x1B[m\x1B[2J";
}

std::string AnsiWriter::draw(std::span<const Run> runs) {
    std::string bytes;
    for (const Run& run : runs) {
        bytes += moveTo(run.start);
        const bool isBlank = run.text.find_first_not_of(' ') == std::string::npos;
        if (run.colour != colour_ && isMark(colour_)) {
            colour_ = Colour::plain;
            bytes += sequenceFor(colour_);
        }
        if (run.colour != colour_ && (!isBlank || isMark(run.colour))) {
            bytes += sequenceFor(run.colour);
            colour_ = run.colour;
        }
        bytes += run.text;
        cursorRow_ = run.start.y;
    }
    return bytes;
}

std::string AnsiWriter::moveTo(Point point) const {
    if (cursorRow_ == point.y) {
        return concat("\x1B[", point.x + 1, 'G');
    }
    return concat("\x1B[", point.y + 1, ';', point.x + 1, 'H');
}

Event KeyDecoder::feed(unsigned char byte) {
    if (byte == kEscapeByte) {
        // Some terminals send Alt and an arrow as Esc before the arrow's own sequence.
        const State before = std::exchange(state_, State::twoEscapes);
        if (before != State::escape && before != State::twoEscapes) {
            state_ = State::escape;
        }
        return before == State::twoEscapes ? Event{Event::Kind::escape} : Event{};
    }
    switch (state_) {
        case State::ground:
            return typed(byte);
        case State::linuxKey:
            state_ = State::ground;
            return byte == 'A' ? Event{Event::Kind::f1} : Event{};
        case State::escape:
        case State::twoEscapes:
            return afterEscape(byte);
        case State::payload:
            state_ = --payloadLeft_ > 0 ? State::payload : State::ground;
            return {};
        default:
            return inSequence(byte);
    }
}

Event KeyDecoder::flush() {
    const bool isEscape = state_ == State::escape || state_ == State::twoEscapes;
    state_ = state_ == State::twoEscapes ? State::escape : State::ground;
    return isEscape ? Event{Event::Kind::escape} : Event{};
}

Event KeyDecoder::typed(unsigned char byte) {
    if ((byte & 0xC0U) != 0x80U) {
        partial_.clear();
    }
    partial_ += static_cast<char>(byte);
    // A character's first byte starts with a one for each of its bytes.
    if (std::ssize(partial_) < std::countl_one(static_cast<unsigned char>(partial_.front()))) {
        return {};
    }
    return eventForCode(charactersOf(std::exchange(partial_, "")).front());
}

Event KeyDecoder::afterEscape(unsigned char byte) {
    if (byte == '[' || byte == 'O') {
        state_ = byte == '[' ? State::sequenceStart : State::sequence;
        number_ = 0;
        isPastNumber_ = false;
        return {};
    }
    // Alt and a key: Alt pressed by accident must not count as Esc, which quits.
    const bool followsEscapeKey = std::exchange(state_, State::ground) == State::twoEscapes;
    return followsEscapeKey ? Event{Event::Kind::escape} : typed(byte);
}

Event KeyDecoder::inSequence(unsigned char byte) {
    const bool isFirst = std::exchange(state_, State::sequence) == State::sequenceStart;
    // An old-style mouse report has three more bytes, and a Linux console function key has one.
    if (isFirst && (byte == 'M' || byte == '[')) {
        payloadLeft_ = 3;
        state_ = byte == 'M' ? State::payload : State::linuxKey;
        return {};
    }
    if (byte >= ' ' && byte < '@') {
        isPastNumber_ = isPastNumber_ || byte < '0' || byte > '9';
        number_ = isPastNumber_ ? number_ : std::min(number_ * 10 + byte - '0', 1000);
        return {};
    }
    state_ = State::ground;
    const auto found = std::ranges::find_if(kSequences, [&](KeySequence sequence) {
        return sequence.last == static_cast<char>(byte) &&
               (byte != '~' || sequence.number == number_);
    });
    return found == kSequences.end() ? Event{} : Event{found->key};
}

}  // namespace snake
