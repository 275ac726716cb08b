#include "console/terminal_codes.h"

#include <algorithm>
#include <array>
#include <bit>
#include <iterator>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "base/text.h"

namespace snake {
namespace {

// 30 for the ink, or 40 for the paper.
int codeOf(Shade shade, int first) {
    const auto number = static_cast<int>(shade);
    if (shade == Shade::own) {
        return first + 9;
    }
    return number < 8 ? first + number : first + 60 + number - 8;
}

// Only what differs is sent.
std::string sequenceFor(Colour colour, Colour before) {
    if (colour == before) {
        return "";
    }
    if (colour == kPlain || colour.isReversed || before.isReversed) {
        return concat(before == kPlain ? "" : "\x1B[m",
                      colour.isReversed ? "\x1B[7m" : sequenceFor(colour, kPlain));
    }
    const std::string ink = colour.ink == before.ink ? "" : concat(codeOf(colour.ink, 30));
    const std::string paper = colour.paper == before.paper ? "" : concat(codeOf(colour.paper, 40));
    return concat("\x1B[", ink, ink.empty() || paper.empty() ? "" : ";", paper, 'm');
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
    {'~', 3, Event::Kind::deleteKey},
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
        bytes += drawAtCursor(run);
        cursorRow_ = run.start.y;
        // Terminals disagree about how far a character that is not ASCII moves the cursor.
        cursorColumn_ = static_cast<unsigned char>(run.text.back()) < 0x80
                            ? run.start.x + static_cast<int>(run.text.size())
                            : -1;
    }
    return bytes;
}

std::string AnsiWriter::drawAtCursor(const Run& run) {
    Colour colour = run.colour;
    // Spaces look the same in any ink.
    if (run.text.find_first_not_of(' ') == std::string::npos && !colour.isReversed &&
        (colour.showsOnBlank() || !colour_.showsOnBlank())) {
        colour.ink = colour_.ink;
    }
    cursorRow_.reset();
    return sequenceFor(colour, std::exchange(colour_, colour)) + run.text;
}

std::string AnsiWriter::moveTo(Point point) const {
    if (cursorRow_ == point.y) {
        return cursorColumn_ == point.x ? "" : concat("\x1B[", point.x + 1, 'G');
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

bool KeyDecoder::endsEscape(std::string_view lateBytes) const {
    const bool isSequence = lateBytes.size() > 1 && (lateBytes[0] == '[' || lateBytes[0] == 'O');
    return (state_ == State::escape || state_ == State::twoEscapes) && !isSequence;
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
        parameters_.clear();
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
        constexpr std::size_t kLongestParameters = 16;
        parameters_.append(parameters_.size() < kLongestParameters ? 1 : 0,
                           static_cast<char>(byte));
        return {};
    }
    state_ = State::ground;
    const int number =
        countUpTo(1000, parameters_.substr(0, parameters_.find_first_not_of("0123456789")));
    const auto found = std::ranges::find_if(kSequences, [&](KeySequence sequence) {
        return sequence.last == static_cast<char>(byte) &&
               (byte != '~' || sequence.number == number);
    });
    return found == kSequences.end()
               ? Event{}
               : Event{.kind = found->key, .isShifted = parameters_.ends_with(";2")};
}

}  // namespace snake
