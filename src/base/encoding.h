// Between bytes and characters. Text is UTF-8 everywhere inside the program.
#pragma once

#include <string>
#include <string_view>

namespace snake {

inline constexpr char32_t kReplacementCharacter = 0xFFFD;

// The text of a file, without its byte-order mark. A mark of UTF-16 has the text converted, and
// all else is taken as UTF-8. Stray bytes, which belong to no UTF-8 character, stay so that a
// message can name them.
std::string decodeText(std::string_view bytes);

// Each stray byte becomes the replacement character.
std::u32string charactersOf(std::string_view text);
// Each stray byte becomes kStrayByteBase plus its value: a surrogate, which no valid text holds.
std::u32string charactersOrBytesOf(std::string_view text);
inline constexpr char32_t kStrayByteBase = 0xDC00;

constexpr bool isSurrogate(char32_t code) {
    return code >= 0xD800 && code <= 0xDFFF;
}

// A surrogate becomes the replacement character.
std::string toUtf8(std::u32string_view text);

}  // namespace snake
