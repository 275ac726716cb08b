#include "platform/frame.h"

namespace snake {

void Frame::put(Point point, Glyph glyph) {
    if (!size_.contains(point)) {
        return;
    }
    if (glyph.character < ' ' || glyph.character > '~') {
        glyph.character = '?';
    }
    // Blanks look alike in any colour, so they must compare alike.
    const bool isBlank = glyph.character == ' ' && !isMark(glyph.colour);
    glyphs_[point.y * size_.width + point.x] = isBlank ? Glyph{} : glyph;
}

void Frame::write(Point start, std::string_view text, Colour colour) {
    for (const char character : text) {
        put(start, {character, colour});
        ++start.x;
    }
}

std::string Frame::text() const {
    std::string text;
    for (int y = 0; y < size_.height; ++y) {
        for (int x = 0; x < size_.width; ++x) {
            text += at({x, y}).character;
        }
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
    }
    text.erase(text.find_last_not_of('\n') + 1);
    return text.empty() ? text : text + '\n';
}

}  // namespace snake
