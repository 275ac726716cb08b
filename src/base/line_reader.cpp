#include "base/line_reader.h"

#include <algorithm>

#include "base/odd_characters.h"
#include "base/text.h"

namespace snake {
namespace {

std::string fromUtf16(std::string_view bytes, bool isBigEndian) {
    std::u16string units;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        const auto first = static_cast<unsigned char>(bytes[at]);
        const auto second = static_cast<unsigned char>(bytes[at + 1]);
        units += static_cast<char16_t>(isBigEndian ? first << 8U | second : second << 8U | first);
    }
    return toUtf8(units);
}

std::string decoded(std::string_view file) {
    // Every format here starts with ASCII, so UTF-16 without a mark shows by a zero byte.
    const std::size_t firstZero = file.substr(0, 2).find('\0');
    const bool isBigEndian = file.starts_with("\xFE\xFF") || firstZero == 0;
    const bool isUtf16 = isBigEndian || file.starts_with("\xFF\xFE") || firstZero == 1;
    std::string bytes = isUtf16 ? fromUtf16(file, isBigEndian) : std::string(file);
    constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
    if (bytes.starts_with(kByteOrderMark)) {
        bytes.erase(0, kByteOrderMark.size());
    }
    // cmd's `copy` can end a text file with Ctrl+Z.
    if (bytes.ends_with('\x1A')) {
        bytes.pop_back();
    }
    return bytes;
}

}  // namespace

LineReader::LineReader(std::string_view bytes) : text_(decoded(bytes)) {}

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
        const std::string plain = plainForm(*line);
        if (!trimmed(plain).empty()) {
            return std::string(trimmed(plain));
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

void LineReader::fail(const std::string& problem) const {
    throw FileError(std::max(number_, 1), problem);
}

void LineReader::refuseOddCharacters() const {
    const std::string_view rest = std::string_view(text_).substr(lineStart_);
    int column = 0;
    for (const char32_t each : charactersOrBytesOf(rest.substr(0, rest.find_first_of("\r\n")))) {
        ++column;
        if (const std::optional<std::string> trouble = troubleWith(plainForm(each))) {
            throw FileError(number_, column, *trouble);
        }
    }
}

}  // namespace snake
