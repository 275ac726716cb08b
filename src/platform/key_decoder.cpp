#include "platform/key_decoder.h"

#include <utility>

namespace snake {
namespace {

constexpr unsigned char kEscapeByte = 0x1B;

Event arrowFor(unsigned char finalByte) {
    switch (finalByte) {
        case 'A':
            return {Event::Kind::up};
        case 'B':
            return {Event::Kind::down};
        case 'C':
            return {Event::Kind::right};
        case 'D':
            return {Event::Kind::left};
        default:
            return {};
    }
}

}  // namespace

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
            return eventForCode(byte);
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

Event KeyDecoder::afterEscape(unsigned char byte) {
    if (byte == '[' || byte == 'O') {
        state_ = byte == '[' ? State::sequenceStart : State::sequence;
        return {};
    }
    // Alt and a key: a slip of the hand should steer, not quit.
    const bool followsEscapeKey = std::exchange(state_, State::ground) == State::twoEscapes;
    return followsEscapeKey ? Event{Event::Kind::escape} : eventForCode(byte);
}

Event KeyDecoder::inSequence(unsigned char byte) {
    const bool isFirst = std::exchange(state_, State::sequence) == State::sequenceStart;
    // An old-style mouse report has three more bytes, and a Linux console function key has one.
    if (isFirst && (byte == 'M' || byte == '[')) {
        payloadLeft_ = byte == 'M' ? 3 : 1;
        state_ = State::payload;
        return {};
    }
    if (byte >= ' ' && byte < '@') {
        return {};
    }
    state_ = State::ground;
    return arrowFor(byte);
}

}  // namespace snake
