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
        const Event interrupted = flush();
        state_ = State::escape;
        return interrupted;
    }
    switch (state_) {
        case State::ground:
            return eventForCode(byte);
        case State::escape:
            return afterEscape(byte);
        case State::payload:
            state_ = --payloadLeft_ > 0 ? State::payload : State::ground;
            return {};
        default:
            return inSequence(byte);
    }
}

Event KeyDecoder::flush() {
    return std::exchange(state_, State::ground) == State::escape ? Event{Event::Kind::escape}
                                                                 : Event{};
}

Event KeyDecoder::afterEscape(unsigned char byte) {
    if (byte == '[' || byte == 'O') {
        state_ = byte == '[' ? State::sequenceStart : State::sequence;
        return {};
    }
    // Alt and a key: a slip of the hand should steer, not quit.
    state_ = State::ground;
    return eventForCode(byte);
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
