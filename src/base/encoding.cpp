#include "base/encoding.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>

namespace snake {
namespace {

constexpr char32_t kLastCharacter = 0x10FFFF;
// The first character that takes one, two, three and four bytes of UTF-8.
constexpr std::array<char32_t, 4> kFirstOfLength{0, 0x80, 0x800, 0x10000};

std::size_t utf8Length(char32_t character) {
    return static_cast<std::size_t>(std::ranges::upper_bound(kFirstOfLength, character) -
                                    kFirstOfLength.begin());
}

// Removes the first character from the text, or else one stray byte.
char32_t takeCharacter(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    if (lead < 0x80) {
        return lead;
    }
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    const std::string_view rest = text.substr(0, length - 1);
    bool isComplete = length > 1 && rest.size() == length - 1;
    char32_t character = lead & (0x7FU >> length);
    for (const char each : rest) {
        const auto byte = static_cast<unsigned char>(each);
        isComplete = isComplete && (byte & 0xC0U) == 0x80;
        character = character << 6U | (byte & 0x3FU);
    }
    if (!isComplete || utf8Length(character) != length || character > kLastCharacter ||
        isSurrogate(character)) {
        return kStrayByteBase + lead;
    }
    text.remove_prefix(rest.size());
    return character;
}

std::string fromUtf16(std::string_view bytes, bool isBigEndian) {
    std::u32string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        const char32_t high = static_cast<unsigned char>(bytes[isBigEndian ? at : at + 1]);
        const char32_t low = static_cast<unsigned char>(bytes[isBigEndian ? at + 1 : at]);
        const char32_t unit = high << 8U | low;
        const bool endsPair =
            !text.empty() && (text.back() & ~0x3FFU) == 0xD800 && (unit & ~0x3FFU) == 0xDC00;
        if (endsPair) {
            text.back() = 0x10000 + ((text.back() & 0x3FFU) << 10U | (unit & 0x3FFU));
        } else {
            text += unit;
        }
    }
    return toUtf8(text);
}

}  // namespace

std::string decodeText(std::string_view bytes) {
    const bool isBigEndian = bytes.starts_with("\xFE\xFF");
    const bool isLittleEndian = bytes.starts_with("\xFF\xFE");
    std::string text =
        isBigEndian || isLittleEndian ? fromUtf16(bytes, isBigEndian) : std::string(bytes);
    constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
    if (text.starts_with(kByteOrderMark)) {
        text.erase(0, kByteOrderMark.size());
    }
    return text;
}

std::u32string charactersOrBytesOf(std::string_view text) {
    std::u32string characters;
    characters.reserve(text.size());
    while (!text.empty()) {
        characters += takeCharacter(text);
    }
    return characters;
}

std::u32string charactersOf(std::string_view text) {
    std::u32string characters = charactersOrBytesOf(text);
    std::ranges::replace_if(characters, isSurrogate, kReplacementCharacter);
    return characters;
}

std::string toUtf8(std::u32string_view text) {
    constexpr std::array<char32_t, 4> kLeadBits{0, 0xC0, 0xE0, 0xF0};
    std::string bytes;
    for (const char32_t code : text) {
        const char32_t character = isSurrogate(code) ? kReplacementCharacter : code;
        std::size_t following = utf8Length(character) - 1;
        bytes += static_cast<char>(kLeadBits[following] | character >> (6 * following));
        while (following > 0) {
            --following;
            bytes += static_cast<char>(0x80U | (character >> (6 * following) & 0x3FU));
        }
    }
    return bytes;
}

}  // namespace snake
