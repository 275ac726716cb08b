#include "base/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <system_error>
#include <utility>

namespace snake {
namespace {

constexpr std::string_view kBlanks = " \t\r\n";

// Control codes, spaces of odd widths, and marks that only join, shape or reorder their neighbours.
constexpr auto kInvisible = std::to_array<std::pair<char32_t, char32_t>>({
    {0x0000, 0x001F},
    {0x007F, 0x009F},
    {0x00AD, 0x00AD},
    {0x0300, 0x036F},
    {0x061C, 0x061C},
    {0x115F, 0x1160},
    {0x180B, 0x180F},
    {0x2000, 0x200F},
    {0x2028, 0x202F},
    {0x205F, 0x206F},
    {0x20D0, 0x20FF},
    {0x2800, 0x2800},
    {0x3164, 0x3164},
    {0xFE00, 0xFE0F},
    {0xFEFF, 0xFEFF},
    {0xFFA0, 0xFFA0},
    {0xFFF9, 0xFFFC},
    {0xE0000, 0xE0FFF},
});

bool inRange(char32_t character, char32_t first, char32_t last) {
    return character >= first && character <= last;
}

// Control codes, and the marks that break a line or reverse the text after them.
bool actsOnTerminal(char32_t character) {
    return character < ' ' || inRange(character, 0x7F, 0x9F) ||
           inRange(character, 0x200E, 0x200F) || inRange(character, 0x2028, 0x202E) ||
           inRange(character, 0x2066, 0x2069);
}

}  // namespace

char32_t lowerCase(char32_t character) {
    if (inRange(character, U'\u0400', U'\u040F')) {
        return character + 0x50;
    }
    // In Latin Extended-A each capital stands just before its small letter.
    const bool isEven = character % 2 == 0;
    if (isEven
            ? inRange(character, U'\u0100', U'\u012E') || inRange(character, U'\u014A', U'\u0176')
            : inRange(character, U'\u0139', U'\u0147') ||
                  inRange(character, U'\u0179', U'\u017D')) {
        return character + 1;
    }
    const bool isCapital = inRange(character, 'A', 'Z') ||
                           inRange(character, U'\u0391', U'\u03AB') ||
                           inRange(character, U'\u0410', U'\u042F') ||
                           (inRange(character, U'\u00C0', U'\u00DE') && character != U'\u00D7');
    return isCapital ? character + 0x20 : character;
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
    // A recording's line can be megabytes long, and four times that as characters.
    if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; })) {
        std::string plain(text);
        for (char& letter : plain) {
            letter = static_cast<char>(plainForm(static_cast<char32_t>(letter)));
        }
        return plain;
    }
    std::u32string characters = charactersOf(text);
    for (char32_t& character : characters) {
        character = plainForm(character);
    }
    return toUtf8(characters);
}

std::string withPlainSpaces(std::string_view line) {
    std::u32string text = charactersOf(line);
    std::ranges::replace_if(text, [](char32_t each) { return plainForm(each) == ' '; }, U' ');
    return toUtf8(text);
}

std::string capitalised(std::string text) {
    if (!text.empty() && text.front() >= 'a' && text.front() <= 'z') {
        text.front() = static_cast<char>(text.front() - 'a' + 'A');
    }
    return text;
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

int countUpTo(int most, std::string_view text) {
    const std::uint64_t number = parseNumber(text).value_or(0);
    return number <= static_cast<std::uint64_t>(most) ? static_cast<int>(number) : 0;
}

std::string withoutCommas(std::string_view text) {
    constexpr std::string_view kDigits = "0123456789";
    std::string result;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool isGrouping =
            text[at] == ',' && at > 0 && kDigits.find(text[at - 1]) != std::string_view::npos &&
            std::min(text.find_first_not_of(kDigits, at + 1), text.size()) == at + 4;
        if (!isGrouping) {
            result += text[at];
        }
    }
    return result;
}

bool isPrintable(char32_t character) {
    return !actsOnTerminal(character) && !isSurrogate(character) &&
           character != kReplacementCharacter;
}

std::string printable(std::string_view text) {
    std::string result;
    for (const char32_t each : charactersOf(text)) {
        if (actsOnTerminal(each)) {
            result += each <= 0xFF ? "\\x" + inHex(each, 2) : "\\u" + inHex(each, 4);
        } else {
            result += toUtf8({&each, 1});
        }
    }
    return result;
}

std::optional<std::string> troubleWith(char32_t character) {
    if (inRange(character, kStrayByteBase, kStrayByteBase + 0xFF)) {
        return concat("the byte 0x", inHex(character - kStrayByteBase, 2),
                      " is not UTF-8. Save the file as UTF-8.");
    }
    if (character == kReplacementCharacter) {
        return "U+FFFD stands for a character that was lost in a change of encoding. Type it "
               "again.";
    }
    if (std::ranges::any_of(kInvisible, [&](const auto& range) {
            return inRange(character, range.first, range.second);
        })) {
        return concat("U+", inHex(character, 4), " is a character that cannot be seen. Delete it.");
    }
    return std::nullopt;
}

std::string inQuotes(std::string_view text) {
    std::size_t size = 260;  // a whole Windows path
    while (size < text.size() && size > 256 && (text[size] & 0xC0) == 0x80) {
        --size;  // not in the middle of a character
    }
    return '"' + printable(text.substr(0, size)) + (size < text.size() ? "...\"" : "\"");
}

std::string percentEncoded(std::string_view text, std::string_view alsoEncoded) {
    std::string encoded;
    for (const char each : text) {
        const auto byte = static_cast<unsigned char>(each);
        const bool isPlain = byte > ' ' && byte < 0x7F && each != '%' && each != '#' &&
                             each != ';' && alsoEncoded.find(each) == std::string_view::npos;
        encoded += isPlain ? concat(each) : concat('%', inHex(byte, 2));
    }
    return encoded;
}

std::string percentDecoded(std::string_view text) {
    std::string decoded;
    while (!text.empty()) {
        const std::string_view code = text.substr(1, 2);
        unsigned char byte = 0;
        const bool isCode = text.front() == '%' &&
                            std::from_chars(code.data(), code.data() + code.size(), byte, 16).ptr ==
                                code.data() + 2;
        decoded += isCode ? static_cast<char>(byte) : text.front();
        text.remove_prefix(isCode ? 3 : 1);
    }
    return decoded;
}

std::string inHex(char32_t number, std::size_t leastDigits) {
    constexpr std::string_view kDigits = "0123456789ABCDEF";
    std::string text;
    for (; number != 0 || text.size() < leastDigits; number /= 16) {
        text.insert(text.begin(), kDigits[number % 16]);
    }
    return text;
}

std::string withCommas(std::uint64_t number) {
    std::string text = std::to_string(number);
    for (std::size_t end = text.size(); end > 3; end -= 3) {
        text.insert(end - 3, 1, ',');
    }
    return text;
}

std::vector<std::string> piecesOf(std::string_view text, std::string_view separators) {
    std::vector<std::string> pieces;
    for (std::size_t start = 0; start < text.size(); start += pieces.back().size() + 1) {
        pieces.emplace_back(text.substr(start, text.find_first_of(separators, start) - start));
    }
    return pieces;
}

std::string counted(std::uint64_t count, std::string_view noun) {
    return concat(withCommas(count), ' ', noun, count == 1 ? "" : "s");
}

std::string quotedFor(Shell shell, std::string_view text) {
    const std::string shown = printable(text);
    // Double quotes do not stop cmd's %, nor much at all in a POSIX shell.
    const bool isSingle =
        shell == Shell::posix && shown.find_first_of("$`\\\"!") != std::string::npos;
    const char quote = isSingle ? '\'' : '"';
    std::string quoted(1, quote);
    for (const char character : shown) {
        if (isSingle && character == '\'') {
            quoted += R"('\'')";
        } else if (shell == Shell::cmd && character == '%') {
            quoted += R"("^%")";
        } else if (shell == Shell::cmd && character == '"') {
            quoted += R"(\")";
        } else {
            quoted += character;
        }
    }
    return quoted + quote;
}

}  // namespace snake
