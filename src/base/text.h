// Reading words and numbers as people type them, and writing them into messages.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "base/encoding.h"

namespace snake {

// Joins text, characters and whole numbers: concat("line ", 3, ':').
template <typename... Parts>
std::string concat(const Parts&... parts) {
    std::string text;
    const auto append = [&]<typename Part>(const Part& part) {
        if constexpr (std::is_integral_v<Part> && !std::is_same_v<Part, char>) {
            text += std::to_string(part);
        } else {
            text += part;
        }
    };
    (append(parts), ...);
    return text;
}

// For the Latin, Greek and Cyrillic letters that have keys of their own.
char32_t lowerCase(char32_t character);

// The ASCII that a person meant: lower case, and no full-width forms, odd spaces or dashes.
char32_t plainForm(char32_t character);
std::string plainForm(std::string_view text);
// For a name, which keeps its letters: only the odd kinds of space are made plain.
std::string withPlainSpaces(std::string_view line);

// With its first letter as a capital, if that is ASCII.
std::string capitalised(std::string text);

std::string_view trimmed(std::string_view text);
// Removes the first word, and the white space around it.
std::string_view takeWord(std::string_view& text);
std::vector<std::string_view> wordsOf(std::string_view text);
// Split at each of the separators, so a piece may be empty.
std::vector<std::string> piecesOf(std::string_view text, std::string_view separators);

// Digits only. Nothing if there is anything else, or the number needs more than 64 bits.
std::optional<std::uint64_t> parseNumber(std::string_view text);
// 0 unless the text is a number from 1 to `most`.
int countUpTo(int most, std::string_view text);

// Drops each comma that stands between a digit and a group of just three, as in 1,000.
std::string withoutCommas(std::string_view text);

// A whole character, that a terminal shows and does not act on.
bool isPrintable(char32_t character);
// Escapes whatever a terminal would act on, as in \x1B, so that it shows as text.
std::string printable(std::string_view text);
// For an invisible character or a stray byte, which a message cannot show by quoting it: a sentence
// with its code and what to do.
std::optional<std::string> troubleWith(char32_t character);

// For a message: printable, cut to a readable length, and in quotes.
std::string inQuotes(std::string_view text);

// For a line of a stored file, where # would start a note: spaces, %, #, ; and bytes outside
// ASCII are written as codes such as %23.
std::string percentEncoded(std::string_view text, std::string_view alsoEncoded = "");
std::string percentDecoded(std::string_view text);

std::string inHex(char32_t number, std::size_t leastDigits);
// 1234567 as "1,234,567".
std::string withCommas(std::uint64_t number);
// "1 cell", or "1,200 cells".
std::string counted(std::uint64_t count, std::string_view noun);

enum class Shell : std::uint8_t { cmd, posix };

// In quotes, so that the shell passes it on as it is, and expands nothing in it.
std::string quotedFor(Shell shell, std::string_view text);

}  // namespace snake
