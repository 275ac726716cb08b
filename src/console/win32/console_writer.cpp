#include "console/win32/console_writer.h"

#include <algorithm>
#include <cstddef>
#include <gsl/narrow>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace snake {
namespace {

// Windows has red and blue the other way round.
int bitsOf(Paint paint, int own) {
    const auto number = static_cast<int>(paint.shade());
    if (paint.shade() == Shade::own) {
        return own;
    }
    return ((number & 1) != 0 ? FOREGROUND_RED : 0) | ((number & 4) != 0 ? FOREGROUND_BLUE : 0) |
           (number & (FOREGROUND_GREEN | FOREGROUND_INTENSITY));
}

// An attribute is a background's four bits and then a foreground's.
WORD attributeFor(Colour colour, WORD plain) {
    return static_cast<WORD>(bitsOf(colour.paper, (plain >> 4) & 0xF) << 4 |
                             bitsOf(colour.ink, plain & 0xF));
}

// Wine gives every UTF-16 unit one cell, whatever its width, and so loses count of the columns of a
// terminal behind it. Here each unit is made to stand for one column.
std::wstring oneUnitPerColumn(std::wstring_view text, wchar_t rightHalf) {
    std::wstring composed(text);
    const int size = gsl::narrow<int>(text.size());
    composed.resize(static_cast<std::size_t>(
        FoldStringW(MAP_PRECOMPOSED, std::wstring(text).c_str(), size, composed.data(), size)));
    std::wstring units;
    for (const wchar_t unit : composed) {
        if (const int columns = columnsOf(unit); columns > 0) {
            units.append(1, unit).append(columns == 2 ? 1 : 0, rightHalf);
        }
    }
    return units;
}

}  // namespace

ConsoleWriter::ConsoleWriter(const ConsoleMode& mode)
    : screen_(mode.screen()), takesSequences_(mode.takesSequences()) {
    CONSOLE_SCREEN_BUFFER_INFO buffer{};
    GetConsoleScreenBufferInfo(screen_, &buffer);
    plain_ = buffer.wAttributes;
    attribute_ = plain_;
    // Wine has a font only for its own window. A terminal behind it needs a zero-width space.
    CONSOLE_FONT_INFO font{};
    GetCurrentConsoleFont(screen_, FALSE, &font);
    rightHalf_ = font.dwFontSize.X > 0 ? L' ' : L'\u200B';
}

void ConsoleWriter::clear(const CONSOLE_SCREEN_BUFFER_INFO& buffer, Paint paper) {
    if (takesSequences_) {
        writeToConsole(screen_, toWide(ansi_.cls(paper)));
        return;
    }
    const COORD start{0, buffer.srWindow.Top};
    const auto cells = gsl::narrow<DWORD>(buffer.dwSize.X * (buffer.dwSize.Y - start.Y));
    DWORD filled = 0;
    FillConsoleOutputCharacterW(screen_, L' ', cells, start, &filled);
    // Wine takes a terminal's own paper for black, and sends black only after another paper.
    if (isWine() && paper != Shade::own) {
        FillConsoleOutputAttribute(screen_, BACKGROUND_BLUE, 1, start, &filled);
    }
    const Colour blank = paper == Shade::own ? kPlain : markOf(paper);
    FillConsoleOutputAttribute(screen_, attributeFor(blank, plain_), cells, start, &filled);
}

void ConsoleWriter::writeAtCursor(Run run) {
    run.colour = legible(run.colour);
    if (takesSequences_) {
        writeToConsole(screen_, toWide(ansi_.drawAtCursor(run)));
        return;
    }
    const WORD attribute = attributeFor(run.colour, plain_);
    if (const WORD before = std::exchange(attribute_, attribute); before != attribute) {
        // For white ink, Wine resets a terminal's paper too, and sets it again only if it changes.
        constexpr WORD kWhite = 7;
        if (isWine() && attribute != kWhite && attribute == ((before & 0xF0) | kWhite)) {
            DWORD filled = 0;
            FillConsoleOutputAttribute(screen_, kWhite, 1, coordOf(run.start), &filled);
        }
        SetConsoleTextAttribute(screen_, attribute);
    }
    const std::wstring text = toWide(run.text);
    writeToConsole(screen_, isWine() ? oneUnitPerColumn(text, rightHalf_) : text);
}

bool ConsoleWriter::drawInTrueColour(std::span<const Run> runs) {
    const auto hasRgb = [](const Run& run) {
        return run.colour.ink.isRgb() || run.colour.paper.isRgb();
    };
    if (!takesSequences_ || std::ranges::none_of(runs, hasRgb)) {
        return false;
    }
    std::vector<Run> shown(runs.begin(), runs.end());
    for (Run& run : shown) {
        run.colour = legible(run.colour);
    }
    const std::wstring sequences = toWide(ansi_.draw(shown));
    writeToConsole(screen_, sequences, sequences.size());
    return true;
}

Colour ConsoleWriter::legible(Colour colour) const {
    // In some of Windows Terminal's light schemes, the own colours look the same when swapped.
    if (colour.isReversed) {
        return {Shade::brightWhite, Shade::grey};
    }
    // An ink that would vanish into the console's own background is drawn plain.
    const bool vanishes =
        colour.paper == Shade::own && bitsOf(colour.ink, -1) == ((plain_ >> 4) & 0xF);
    return vanishes ? kPlain : colour;
}

}  // namespace snake
