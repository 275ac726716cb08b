#include "base/line_reader.h"

#include <algorithm>
#include <utility>

namespace snake {

LineReader::LineReader(std::string_view bytes, int firstLine)
    : text_(decodeText(bytes)), number_(firstLine - 1) {
    // Read as UTF-8, such a file has a zero beside each letter, and no line of it makes sense.
    const auto isZero = [&](std::size_t at) { return text_[at] == '\0'; };
    if (text_.size() >= 4 && isZero(0) != isZero(1) && isZero(0) == isZero(2) &&
        isZero(1) == isZero(3)) {
        fail("the file looks like UTF-16 with no byte-order mark. Save it as UTF-8.");
    }
    // cmd's `copy` can end a text file with Ctrl+Z.
    if (text_.ends_with('\x1A')) {
        text_.pop_back();
    }
}

std::optional<std::string_view> LineReader::next() {
    if (position_ >= text_.size()) {
        return std::nullopt;
    }
    const std::string_view rest = std::string_view(text_).substr(position_);
    const std::string_view line(
        rest.begin(), std::ranges::find_if(rest, [](char c) { return c == '\n' || c == '\r'; }));
    // A file that was converted twice ends its lines with CR CR LF.
    const std::string_view ending = rest.substr(line.size());
    lineStart_ = position_;
    position_ += line.size() + 1;
    position_ += ending.starts_with("\r\n") ? 1U : 0U;
    position_ += ending.starts_with("\r\r\n") ? 2U : 0U;
    ++number_;
    return line;
}

std::optional<std::string> LineReader::nextPlain() {
    while (const std::optional<std::string_view> line = next()) {
        // A line can be megabytes long, so it is copied again only if it has spaces to lose.
        std::string plain = plainForm(*line);
        if (const std::string_view words = trimmed(plain); !words.empty()) {
            return words.size() == plain.size() ? std::move(plain) : std::string(words);
        }
    }
    return std::nullopt;
}

std::optional<LineReader::Setting> LineReader::nextSetting() {
    const std::optional<std::string_view> line = next();
    if (!line) {
        return std::nullopt;
    }
    const std::string spaced = withPlainSpaces(*line);
    std::string_view value = spaced;
    std::string name = plainForm(takeWord(value));
    return Setting{std::move(name), std::string(value)};
}

std::string_view LineReader::last() const {
    const std::string_view rest = std::string_view(text_).substr(lineStart_);
    return rest.substr(0, rest.find_first_of("\r\n"));
}

void LineReader::fail(const std::string& problem) const {
    throw FileError(std::max(number_, 1), problem);
}

void LineReader::refuseOddCharacters() const {
    int column = 0;
    for (const char32_t each : charactersOrBytesOf(last())) {
        ++column;
        if (const std::optional<std::string> trouble = troubleWith(plainForm(each))) {
            throw FileError(number_, column, *trouble);
        }
    }
}

}  // namespace snake
