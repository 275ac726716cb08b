#include "base/text.h"

#include <array>
#include <bit>
#include <charconv>
#include <gsl/assert>

namespace snake {
namespace {

constexpr std::string_view kBlanks = " \t\r\n";
constexpr char32_t kHighSurrogates = 0xD800;
constexpr char32_t kLowSurrogates = 0xDC00;
constexpr char32_t kSurrogateSpan = 0x400;
constexpr char32_t kBeyond16Bits = 0x10000;

bool inRange(char32_t character, char32_t first, char32_t last) {
    return character >= first && character <= last;
}

bool isSurrogate(char32_t character) {
    return inRange(character, kHighSurrogates, kLowSurrogates + kSurrogateSpan - 1);
}

// Control codes, and the marks that break a line or reverse the text after them.
bool actsOnTerminal(char32_t character) {
    return character < ' ' || inRange(character, 0x7F, 0x9F) ||
           inRange(character, 0x200E, 0x200F) || inRange(character, 0x2028, 0x202E) ||
           inRange(character, 0x2066, 0x2069);
}

std::string spelledOut(char32_t character) {
    constexpr std::string_view kHexDigits = "0123456789ABCDEF";
    const bool isByte = character <= 0xFF;
    std::string text = isByte ? "\\x" : "\\u";
    for (int shift = isByte ? 4 : 12; shift >= 0; shift -= 4) {
        text += kHexDigits[(character >> shift) & 0xFU];
    }
    return text;
}

}  // namespace

char32_t takeCharacter(std::string_view& text) {
    Expects(!text.empty());
    const auto lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    if (length == 0) {
        return lead;
    }
    if (length == 1 || length > 4 || text.size() < length - 1) {
        return kReplacementCharacter;
    }
    char32_t character = lead & (0x7FU >> length);
    for (const char next : text.substr(0, length - 1)) {
        const auto byte = static_cast<unsigned char>(next);
        if ((byte & 0xC0U) != 0x80U) {
            return kReplacementCharacter;
        }
        character = (character << 6U) | (byte & 0x3FU);
    }
    constexpr std::array<char32_t, 5> kLeastOfLength{0, 0, 0x80, 0x800, kBeyond16Bits};
    if (!inRange(character, kLeastOfLength.at(length), 0x10FFFF) || isSurrogate(character)) {
        return kReplacementCharacter;
    }
    text.remove_prefix(length - 1);
    return character;
}

void appendCharacter(std::string& text, char32_t character) {
    if (character < 0x80) {
        text += static_cast<char>(character);
        return;
    }
    unsigned following = 1;
    following += character >= 0x800 ? 1 : 0;
    following += character >= kBeyond16Bits ? 1 : 0;
    text += static_cast<char>((0xFF80U >> following) | (character >> (6 * following)));
    while (following-- > 0) {
        text += static_cast<char>(0x80U | ((character >> (6 * following)) & 0x3FU));
    }
}

bool isUtf8(std::string_view text) {
    return toUtf8(toUtf16(text)) == text;
}

std::string toUtf8(std::u16string_view text) {
    std::string result;
    for (std::size_t at = 0; at < text.size(); ++at) {
        char32_t character = text[at];
        if (inRange(character, kHighSurrogates, kLowSurrogates - 1) && at + 1 < text.size() &&
            inRange(text[at + 1], kLowSurrogates, kLowSurrogates + kSurrogateSpan - 1)) {
            character = kBeyond16Bits + (character - kHighSurrogates) * kSurrogateSpan +
                        (text[++at] - kLowSurrogates);
        }
        appendCharacter(result, isSurrogate(character) ? kReplacementCharacter : character);
    }
    return result;
}

std::u16string toUtf16(std::string_view text) {
    std::u16string result;
    while (!text.empty()) {
        const char32_t character = takeCharacter(text);
        if (character < kBeyond16Bits) {
            result += static_cast<char16_t>(character);
        } else {
            const char32_t excess = character - kBeyond16Bits;
            result += static_cast<char16_t>(kHighSurrogates + excess / kSurrogateSpan);
            result += static_cast<char16_t>(kLowSurrogates + excess % kSurrogateSpan);
        }
    }
    return result;
}

char32_t plainForm(char32_t character) {
    if (inRange(character, U'\uFF01', U'\uFF5E')) {
        character = character - U'\uFF01' + '!';
    }
    if (inRange(character, 'A', 'Z')) {
        return character - 'A' + 'a';
    }
    switch (character) {
        case U'\t':
        case U'\u00A0':  // no-break space
        case U'\u202F':  // narrow no-break space
        case U'\u3000':  // ideographic space
        case U'\uFEFF':  // byte-order mark
            return ' ';
        case U'\u00D7':  // multiplication sign
            return 'x';
        case U'\u3001':  // ideographic comma
            return ',';
        case U'\u2013':  // en dash
        case U'\u2014':  // em dash
        case U'\u2212':  // minus sign
            return '-';
        default:
            return character;
    }
}

std::string plainForm(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        appendCharacter(result, plainForm(takeCharacter(text)));
    }
    return result;
}

std::string_view trimmed(std::string_view text) {
    const std::size_t first = text.find_first_not_of(kBlanks);
    if (first == std::string_view::npos) {
        return {};
    }
    return text.substr(first, text.find_last_not_of(kBlanks) + 1 - first);
}

std::string_view takeWord(std::string_view& text) {
    text = trimmed(text);
    const std::string_view word = text.substr(0, text.find_first_of(kBlanks));
    text = trimmed(text.substr(word.size()));
    return word;
}

std::vector<std::string_view> wordsOf(std::string_view text) {
    std::vector<std::string_view> words;
    for (text = trimmed(text); !text.empty();) {
        words.push_back(takeWord(text));
    }
    return words;
}

std::optional<std::uint64_t> parseNumber(std::string_view text) {
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size()) {
        return std::nullopt;
    }
    return number;
}

std::string printable(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        const char32_t character = takeCharacter(text);
        if (actsOnTerminal(character)) {
            result += spelledOut(character);
        } else {
            appendCharacter(result, character);
        }
    }
    return result;
}

std::string inQuotes(std::string_view text) {
    constexpr std::size_t kLongestQuote = 260;  // a whole Windows path
    const std::string_view ellipsis = text.size() > kLongestQuote ? "..." : "";
    return ('"' + printable(text.substr(0, kLongestQuote))).append(ellipsis) + '"';
}

std::string withCommas(std::uint64_t number) {
    const std::string digits = std::to_string(number);
    std::string result;
    for (std::size_t at = 0; at < digits.size(); ++at) {
        if (at > 0 && (digits.size() - at) % 3 == 0) {
            result += ',';
        }
        result += digits[at];
    }
    return result;
}

}  // namespace snake
