#include "console/frame.h"

#include <algorithm>

#include "base/text.h"

namespace snake {
namespace {

// Joiners and variation selectors do not count: they change widths in some consoles only.
bool isVisibleMark(char32_t character) {
    return columnsOf(character) == 0 && character < 0xFE00 &&
           (character < 0x200B || character > 0x2060);
}

// How many of the characters fit.
std::size_t countFitting(std::u32string_view text, int columns) {
    std::size_t count = 0;
    for (; count < text.size() && columnsOf(text[count]) <= columns; ++count) {
        columns -= columnsOf(text[count]);
    }
    return count;
}

}  // namespace

std::u32string Glyph::characters() const {
    std::u32string text{character, marks[0], marks[1]};
    std::erase(text, U'\0');
    return text;
}

int columnsOf(std::string_view text) {
    int columns = 0;
    for (const char32_t character : charactersOf(text)) {
        columns += columnsOf(character);
    }
    return columns;
}

std::string fitted(std::string_view text, int columns) {
    std::string result(text);
    if (columnsOf(text) > columns) {
        const std::u32string characters = charactersOf(text);
        result = toUtf8(characters.substr(0, countFitting(characters, columns - 2))) + "..";
    }
    return result +
           std::string(static_cast<std::size_t>(std::max(columns - columnsOf(result), 0)), ' ');
}

std::string padded(std::string_view text, int columns) {
    return fitted(text, std::max(columns, columnsOf(text)));
}

std::string rightAligned(std::string_view text, int columns) {
    return padded("", columns - columnsOf(text)).append(text);
}

std::vector<std::string> wrapped(std::string_view text, int columns) {
    const std::u32string characters = charactersOf(text);
    std::vector<std::string> lines;
    for (std::u32string_view rest = characters; !rest.empty();) {
        std::size_t end = std::max<std::size_t>(countFitting(rest, columns), 1);
        if (const std::size_t newline = rest.substr(0, end + 1).find('\n');
            newline != std::u32string::npos) {
            end = newline;
        } else if (end < rest.size()) {
            end = std::min(rest.rfind(' ', end), end);
        }
        lines.push_back(toUtf8(rest.substr(0, end)));
        const bool endsInGap = end < rest.size() && (rest[end] == ' ' || rest[end] == '\n');
        rest.remove_prefix(end + (endsInGap ? 1 : 0));
    }
    return lines;
}

void Frame::putAnyWidth(Point point, Glyph glyph) {
    const int columns = columnsOf(glyph.character);
    const Point last = point + Point{columns - 1, 0};
    if (columns == 0 || !size_.contains(point) || !size_.contains(last)) {
        return;
    }
    erase(point);
    if (columns == 2) {
        erase(last);
        glyphAt(last) = {Glyph::kRightHalf, glyph.colour};
    }
    store(point, isPrintable(glyph.character) ? glyph : Glyph{'?', glyph.colour});
}

// Erasing either half of a wide character erases both.
void Frame::erase(Point point) {
    if (at(point).character == Glyph::kRightHalf) {
        glyphAt(point - Point{1, 0}) = {};
    } else if (columnsOf(at(point).character) == 2) {
        glyphAt(point + Point{1, 0}) = {};
    }
    glyphAt(point) = {};
}

void Frame::write(Point start, std::string_view text, Colour colour) {
    Glyph glyph{U'\0'};
    Point place = start;
    for (const char32_t character : charactersOf(text)) {
        if (const int columns = columnsOf(character); columns > 0) {
            glyph = {character, colour};
            place = start;
            start.x += columns;
            put(place, glyph);
        } else if (isVisibleMark(character) && glyph.character > ' ' && glyph.marks[1] == 0) {
            glyph.marks.at(glyph.marks[0] == 0 ? 0 : 1) = static_cast<char16_t>(character);
            put(place, glyph);
        }
    }
}

Point Frame::writeWrapped(Point start, std::string_view text, int columns, Colour colour) {
    for (const std::string& line : wrapped(text, std::max(columns, 1))) {
        write(start, line, colour);
        ++start.y;
    }
    return start;
}

std::string Frame::text() const {
    std::u32string text;
    for (int y = 0; y < size_.height; ++y) {
        for (int x = 0; x < size_.width; ++x) {
            text += at({x, y}).characters();
        }
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
    }
    text.erase(text.find_last_not_of('\n') + 1);
    return text.empty() ? "" : toUtf8(text) + '\n';
}

}  // namespace snake
