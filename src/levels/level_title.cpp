#include "levels/level_title.h"

#include <algorithm>
#include <optional>

#include "base/line_reader.h"

namespace snake {
namespace {

// Roughly: beyond ASCII, all but the symbols of which rules and banners are made.
bool isLetter(char32_t character) {
    const char32_t plain = plainForm(character);
    return (plain >= 'a' && plain <= 'z') || (plain >= 0xC0 && plain < 0x2000) ||
           (plain >= 0x3040 && plain < 0xD800);
}

// Without the marks of a heading or a reply, and a spreadsheet's quotes and empty cells.
std::string_view undecorated(std::string_view line, char32_t separator) {
    const bool isSheet = separator != 0 && separator != ' ';
    const std::string marks =
        concat("#=-*> ", isSheet ? concat('"', static_cast<char>(separator)) : "");
    line.remove_prefix(std::min(line.find_first_not_of(marks), line.size()));
    return line.substr(0, line.find_last_not_of(marks) + 1);
}

}  // namespace

LevelTitle findTitle(std::string_view bytes, int firstRowLine, char32_t separator) {
    LevelTitle title;
    LineReader reader(bytes);
    for (auto line = reader.next(); line && reader.number() < firstRowLine; line = reader.next()) {
        const std::string spaced = withPlainSpaces(*line);
        std::string_view text = undecorated(spaced, separator);
        // nSnake's files have "name = ..." among other such lines, and "start" above the picture.
        // A spreadsheet's may start with "sep=,".
        const std::size_t sign = text.find_first_of("=:");
        const std::string key(trimmed(plainForm(text.substr(0, sign))));
        const bool isNamed = sign != std::string_view::npos && (key == "name" || key == "title");
        if (isNamed) {
            // A line with no marks before it has none after it, so "Title: C#" stays whole.
            const std::string_view whole = trimmed(spaced);
            const bool isBare = separator == 0 && whole.starts_with(text);
            text = trimmed((isBare ? whole : text).substr(sign + 1));
        }
        const std::u32string characters = charactersOf(text);
        const bool isWords = std::ranges::any_of(characters, isLetter) && text != "start" &&
                             key != "sep" && !text.starts_with(';') && !text.starts_with("```");
        if (isNamed || (isWords && title.line == 0)) {
            const std::string cut = toUtf8(characters.substr(0, kLongestLevelTitle));
            title = {printable(trimmed(cut)), reader.number()};
        }
        if (isNamed) {
            break;
        }
    }
    return title;
}

}  // namespace snake
