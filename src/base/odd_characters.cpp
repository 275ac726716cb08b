#include "base/odd_characters.h"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.h"

namespace snake {
namespace {

// Halves of surrogate pairs are in no sound text, so these codes are free to stand for bytes.
constexpr char32_t kFirstStrayByte = 0xDC00;

// Control codes, spaces of odd widths, and marks that only join, shape or steer their neighbours.
constexpr auto kUnseen = std::to_array<std::pair<char32_t, char32_t>>({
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

}  // namespace

std::u32string charactersOrBytesOf(std::string_view text) {
    std::u32string characters = charactersOf(text);
    if (toUtf8(characters) != text) {
        characters.clear();
        for (const char each : text) {
            const char32_t byte = static_cast<unsigned char>(each);
            characters += byte < 0x80 ? byte : static_cast<char32_t>(kFirstStrayByte + byte);
        }
    }
    return characters;
}

std::optional<std::string> troubleWith(char32_t character) {
    if (character >= kFirstStrayByte && character <= kFirstStrayByte + 0xFF) {
        return "the byte 0x" + inHex(character - kFirstStrayByte, 2) +
               " is not UTF-8. Save the file as UTF-8.";
    }
    if (character == kReplacementCharacter) {
        return "U+FFFD stands for a character that was lost in a change of encoding. Type it "
               "again.";
    }
    if (std::ranges::any_of(kUnseen, [&](const auto& range) {
            return character >= range.first && character <= range.second;
        })) {
        return "U+" + inHex(character, 4) + " is a character that cannot be seen. Delete it.";
    }
    return std::nullopt;
}

}  // namespace snake
