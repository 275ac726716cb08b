#include "vt_emulator.h"

#include <algorithm>
#include <bit>
#include <clocale>
#include <cstddef>
#include <cwchar>
#include <stdexcept>
#include <utility>

namespace snake::e2e {
namespace {

std::size_t toIndex(int number) {
    return static_cast<std::size_t>(number);
}

// The C library's answer, so that the program's own table is not its judge.
int widthOf(char32_t character) {
    static const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    const locale_t before = uselocale(utf8);
    const int width = wcwidth(static_cast<wchar_t>(character));
    uselocale(before);
    return width;
}

// The numbers of a control sequence; a missing one is 0.
std::vector<int> numbersIn(std::string_view parameters) {
    std::vector<int> numbers{0};
    for (const char character : parameters) {
        if (character == ';') {
            numbers.push_back(0);
        } else if (character >= '0' && character <= '9') {
            numbers.back() = (numbers.back() * 10) + (character - '0');
        }
    }
    return numbers;
}

}  // namespace

void VtEmulator::feed(std::string_view bytes) {
    for (const char byte : bytes) {
        if (sequence_.empty() && byte != '\x1b') {
            put(byte);
            continue;
        }
        sequence_ += byte;
        if (sequence_.starts_with("\x1b]")) {  // a window title, up to a bell
            if (byte == '\a') {
                sequence_.clear();
            }
            continue;
        }
        if (sequence_.size() == 2 && byte != '[') {
            throw std::runtime_error("the emulator does not know ESC " + sequence_.substr(1));
        }
        if (sequence_.size() > 2 && byte >= '@') {
            control(std::string_view(sequence_).substr(2, sequence_.size() - 3), byte);
            sequence_.clear();
        }
    }
}

void VtEmulator::resize(Window window) {
    window_ = window;
    for (Screen* screen : {&normal_, &alternate_}) {
        screen->rows.resize(toIndex(window.rows));
        for (Row& row : screen->rows) {
            row.resize(toIndex(window.columns));
        }
    }
    moveTo(cursor_);
}

Screen VtEmulator::scrollback() const {
    Screen all{scrolledOut_};
    all.rows.insert(all.rows.end(), screen().rows.begin(), screen().rows.end());
    return all;
}

void VtEmulator::put(char byte) {
    const auto code = static_cast<unsigned char>(byte);
    if (byte == '\n') {
        lineFeed();
    } else if (byte == '\r') {
        cursor_.column = 0;
    } else if (byte == '\b') {
        moveTo({std::min(cursor_.column, window_.columns - 1) - 1, cursor_.row});
    } else if (code >= 0xC0) {
        bytesLeft_ = std::countl_one(code) - 1;
        character_ = code & (0x3FU >> bytesLeft_);
    } else if (code >= 0x80) {
        character_ = character_ << 6U | (code & 0x3FU);
        for (int columns = --bytesLeft_ == 0 ? widthOf(character_) : 0; columns > 0; --columns) {
            print('?', character_ == U'\u2584');
        }
    } else if (code >= ' ' && code < 0x7F) {
        print(byte);
    }
}

void VtEmulator::print(char character, bool isHalfBlock) {
    if (cursor_.column == window_.columns) {
        cursor_.column = wraps_ ? 0 : window_.columns - 1;
        if (wraps_) {
            lineFeed();
        }
    }
    const auto [ink, paper] = isReversed_ ? std::pair(paper_, ink_) : std::pair(ink_, paper_);
    const Hue own = isReversed_ ? Hue::black : Hue::white;
    const Hue hue = ink >= 0 && ink < 16 ? static_cast<Hue>(ink % 8) : own;
    rows().at(toIndex(cursor_.row)).at(toIndex(cursor_.column++)) = {character, hue, ink, paper,
                                                                     isHalfBlock};
}

void VtEmulator::lineFeed() {
    if (cursor_.row + 1 < window_.rows) {
        ++cursor_.row;
        return;
    }
    if (!onAlternate_) {
        scrolledOut_.push_back(rows().front());
    }
    rows().erase(rows().begin());
    rows().emplace_back(toIndex(window_.columns));
}

void VtEmulator::moveTo(Position where) {
    cursor_ = {std::clamp(where.column, 0, window_.columns - 1),
               std::clamp(where.row, 0, window_.rows - 1)};
}

// Both ends are included, in reading order.
void VtEmulator::erase(Position from, Position to) {
    const int width = window_.columns;
    const int last = (to.row * width) + std::min(to.column, width - 1);
    for (int cell = (from.row * width) + from.column; cell <= last; ++cell) {
        rows().at(toIndex(cell / width)).at(toIndex(cell % width)) = {};
    }
}

void VtEmulator::control(std::string_view parameters, char action) {
    const std::vector<int> numbers = numbersIn(parameters);
    const int first = numbers.front();
    const int count = std::max(first, 1);
    const auto [column, row] = cursor_;
    const auto eraseWithin = [&](Position from, Position to) {
        erase(first == 0 ? cursor_ : from, first == 1 ? cursor_ : to);
    };
    switch (action) {
        case 'A':
        case 'B':
            moveTo({column, action == 'A' ? row - count : row + count});
            break;
        case 'C':
        case 'D':
            moveTo({action == 'D' ? column - count : column + count, row});
            break;
        case 'G':
            moveTo({count - 1, row});
            break;
        case 'H':
            moveTo({numbers.size() > 1 ? numbers[1] - 1 : 0, count - 1});
            break;
        case 'J':
            eraseWithin({0, 0}, {window_.columns - 1, window_.rows - 1});
            break;
        case 'K':
            eraseWithin({0, row}, {window_.columns - 1, row});
            break;
        case 'h':
        case 'l':
            std::ranges::for_each(numbers, [&](int mode) { setMode(mode, action == 'h'); });
            break;
        case 'm':
            setStyles(numbers);
            break;
        default:  // ignoring it would let a test judge a screen that no terminal shows
            throw std::runtime_error("the emulator does not know ESC " + sequence_.substr(1));
    }
}

void VtEmulator::setMode(int mode, bool on) {
    if (mode == 7) {
        wraps_ = on;
    } else if (mode == 25) {
        cursorVisible_ = on;
    } else if (mode == 1002) {
        reportsMouse_ = on;
    } else if (mode == 1049 && on != onAlternate_) {
        onAlternate_ = on;
        if (on) {
            savedCursor_ = cursor_;
            erase({0, 0}, {window_.columns - 1, window_.rows - 1});
        } else {
            moveTo(savedCursor_);
        }
    }
}

void VtEmulator::setStyles(const std::vector<int>& codes) {
    for (std::size_t at = 0; at < codes.size(); ++at) {
        const int code = codes[at];
        int& paint = code / 10 == 3 || code / 10 == 9 ? ink_ : paper_;
        if (code == 0) {
            ink_ = paper_ = kOwnPaint;
            isReversed_ = false;
        } else if (code == 7 || code == 27) {
            isReversed_ = code == 7;
        } else if (code == 38 || code == 48) {
            if (codes.at(at + 1) != 2) {
                throw std::runtime_error("the emulator does not know ESC " + sequence_.substr(1));
            }
            paint = rgbPaint(codes.at(at + 2), codes.at(at + 3), codes.at(at + 4));
            at += 4;
        } else if (code >= 30) {
            paint = code % 10 == 9 ? kOwnPaint : (code % 10) + (code >= 90 ? 8 : 0);
        }
    }
}

}  // namespace snake::e2e
