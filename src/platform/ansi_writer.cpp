#include "platform/ansi_writer.h"

#include <array>
#include <gsl/util>

namespace snake {
namespace {

// In the order of Colour. Blue is bright cyan: ANSI's blues vanish on a blue or black background.
constexpr std::array kColourSequences{"\x1B[m",   "\x1B[97m", "\x1B[93m",
                                      "\x1B[96m", "\x1B[92m", "\x1B[91m"};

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
        if (run.colour != colour_ && !isBlank) {
            bytes += gsl::at(kColourSequences, static_cast<gsl::index>(run.colour));
            colour_ = run.colour;
        }
        bytes += run.text;
        cursorRow_ = run.start.y;
    }
    return bytes;
}

std::string AnsiWriter::moveTo(Point point) const {
    const std::string column = std::to_string(point.x + 1);
    if (cursorRow_ == point.y) {
        return "\x1B[" + column + "G";
    }
    return "\x1B[" + std::to_string(point.y + 1) + ";" + column + "H";
}

}  // namespace snake
