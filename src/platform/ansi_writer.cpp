#include "platform/ansi_writer.h"

#include <span>
#include <string>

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

}  // namespace snake
