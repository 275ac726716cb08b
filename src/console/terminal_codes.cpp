#include "console/terminal_codes.h"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <iterator>
#include <utility>
#include <vector>

#include "base/text.h"

namespace snake {
namespace {

// Appends a number of a sequence, and the byte that follows it.
void addNumber(std::string& bytes, int number, char next) {
    std::array<char, 12> digits{};
    bytes.append(digits.data(), std::to_chars(digits.data(), &digits.back(), number).ptr) += next;
}

// `first` is 30 for the ink, or 40 for the paper.
void addPaint(std::string& bytes, Paint paint, int first) {
    const auto number = static_cast<int>(paint.shade());
    if (paint.isRgb()) {
        const auto [red, green, blue] = paint.rgb();
        for (const int part : {first + 8, 2, int{red}, int{green}, int{blue}}) {
            addNumber(bytes, part, ';');
        }
    } else if (paint == Shade::own) {
        addNumber(bytes, first + 9, ';');
    } else {
        addNumber(bytes, number < 8 ? first + number : first + 60 + number - 8, ';');
    }
}

// Only what differs is sent.
void addColour(std::string& bytes, Colour colour, Colour before) {
    if (colour == before || colour == kPlain) {
        bytes += colour == before ? "" : "\x1B[m";
        return;
    }
    bytes += "\x1B[";
    if (colour.isReversed != before.isReversed) {
        bytes += colour.isReversed ? "7;" : "27;";
    }
    if (colour.ink != before.ink) {
        addPaint(bytes, colour.ink, 30);
    }
    if (colour.paper != before.paper) {
        addPaint(bytes, colour.paper, 40);
    }
    bytes.back() = 'm';
}

// About how many bytes addColour sends for true colour.
int costOf(Colour colour, Colour before) {
    return (colour.ink == before.ink ? 0 : 17) + (colour.paper == before.paper ? 0 : 17) +
           (colour.isReversed == before.isReversed ? 0 : 3);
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

// A report in the SGR form is "<button;column;row", and then M, or m for a release.
Event mouseEventFor(std::string_view parameters, bool isRelease) {
    constexpr int kMoved = 32;
    constexpr int kWheel = 64;
    const std::vector<std::string> parts = piecesOf(parameters.substr(1), ";");
    const auto number = [&](std::size_t at) { return countUpTo(100'000, parts.at(at)); };
    // The two lowest bits are 0 for the left button, and 2 for the right.
    if (parts.size() != 3 || number(0) >= kWheel || number(0) % 2 == 1) {
        return {};
    }
    const Event::Kind held = number(0) >= kMoved ? Event::Kind::mouseDrag : Event::Kind::mouseDown;
    return {.kind = isRelease ? Event::Kind::mouseUp : held,
            .place = {number(1) - 1, number(2) - 1},
            .isRightButton = number(0) % 4 == 2};
}

}  // namespace

std::string AnsiWriter::cls(Paint paper) {
    *this = {};
    colour_.paper = paper;
    std::string bytes = "\x1B[m";
    addColour(bytes, colour_, kPlain);
    return bytes + "\x1B[2J";
}

std::string AnsiWriter::draw(std::span<const Run> runs) {
    std::string bytes;
    for (const Run& run : runs) {
        moveTo(run.start, bytes);
        write(run, bytes);
        cursorRow_ = run.start.y;
        cursor_ = run.end();
    }
    return bytes;
}

std::string AnsiWriter::drawAtCursor(const Run& run) {
    std::string bytes;
    write(run, bytes);
    cursorRow_.reset();
    cursor_.reset();
    return bytes;
}

void AnsiWriter::write(const Run& run, std::string& bytes) {
    Colour colour = run.colour;
    // Spaces look the same in any ink.
    const bool isBlank = run.text.find_first_not_of(' ') == std::string::npos;
    if (isBlank && !colour.isReversed && (colour.showsOnBlank() || !colour_.showsOnBlank())) {
        colour.ink = colour_.ink;
    }
    // At an edge in a picture, the paper is often the next ink. Reverse video then saves sending
    // it.
    if (colour.paper.isRgb() && (isBlank || colour.ink.isRgb()) && !colour.isReversed) {
        const Colour swapped{colour.paper, isBlank ? colour_.paper : colour.ink, true};
        colour = costOf(swapped, colour_) < costOf(colour, colour_) ? swapped : colour;
    }
    addColour(bytes, colour, std::exchange(colour_, colour));
    bytes += run.text;
}

// No move counts columns to the left: after the last column, the cursor has not moved on.
void AnsiWriter::moveTo(Point point, std::string& bytes) const {
    if (cursor_ == point) {
        return;
    }
    bytes += "\x1B[";
    if (cursor_ == point - Point{1, 0}) {
        bytes += 'C';
    } else if (cursor_ == point - Point{0, 1}) {
        bytes += 'B';
    } else if (cursorRow_ != point.y) {
        addNumber(bytes, point.y + 1, ';');
        addNumber(bytes, point.x + 1, 'H');
    } else if (cursor_ && cursor_->x < point.x) {
        addNumber(bytes, point.x - cursor_->x, 'C');
    } else {
        addNumber(bytes, point.x + 1, 'G');
    }
}

Event KeyDecoder::feed(unsigned char byte) {
    if (byte == kEscapeByte) {
        // Some terminals send Alt and an arrow as Esc before the arrow's own sequence.
        const bool isThird = state_ == State::twoEscapes;
        state_ = holdsEscape() ? State::twoEscapes : State::escape;
        return isThird ? Event{Event::Kind::escape} : Event{};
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
    return holdsEscape() && !isSequence;
}

Event KeyDecoder::flush() {
    const Event event = holdsEscape() ? Event{Event::Kind::escape} : Event{};
    state_ = state_ == State::twoEscapes ? State::escape : State::ground;
    return event;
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
    if (parameters_.starts_with('<') && (byte == 'M' || byte == 'm')) {
        return mouseEventFor(parameters_, byte == 'm');
    }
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
