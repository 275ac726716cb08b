#include "base/encoding.h"

#include <string>

#include "base/line_reader.h"
#include "support/helpers.h"
#include "support/saved_forms.h"

namespace snake {
namespace {

TEST(Encoding, ConvertsTheFirstAndLastCharacterOfEachLength) {
    const std::string bytes =
        "\x01\x7F\xC2\x80\xDF\xBF\xE0\xA0\x80\xEF\xBF\xBF\xF0\x90\x80\x80\xF4\x8F\xBF\xBF";
    const std::u32string characters{0x01, 0x7F, 0x80, 0x7FF, 0x800, 0xFFFF, 0x10000, 0x10FFFF};
    EXPECT_EQ(charactersOf(bytes), characters);
    EXPECT_EQ(toUtf8(characters), bytes);
}

TEST(Encoding, AStrayByteSpoilsOnlyItself) {
    EXPECT_EQ(charactersOf("é\xE9蛇"), U"é\uFFFD蛇");
    EXPECT_EQ(printable("Zoë \xE9 é"), "Zoë \uFFFD é");
    // Cut short, with no first byte, overlong, a surrogate, past U+10FFFF, and too long.
    for (const std::string broken : {"\xE8\x9B", "\x9B", "\xC0\x9B", "\xE0\x9F\xBF", "\xED\xA0\x80",
                                     "\xF4\x90\x80\x80", "\xF8\x88\x80\x80\x80", "\xFF"}) {
        const std::u32string replacements(broken.size(), kReplacementCharacter);
        EXPECT_EQ(charactersOf("é" + broken), U"é" + replacements);
        EXPECT_EQ(charactersOf(broken + "é"), replacements + U"é");
    }
}

TEST(Encoding, AStrayByteIsNamedWithItsColumn) {
    const auto refuse = [](const std::string& file) {
        LineReader lines(file);
        lines.next();
        lines.refuseOddCharacters();
    };
    EXPECT_EQ(complaintOf(refuse, "é蛇\xE9"),
              "line 1, column 3: the byte 0xE9 is not UTF-8. Save the file as UTF-8.");
}

TEST(Encoding, AFileIsUtf8UnlessItsMarkSaysUtf16) {
    const std::string text = "aé蛇🐍";
    EXPECT_EQ(decodeText(text), text);
    EXPECT_EQ(decodeText("\uFEFF" + text), text);
    for (const bool isBigEndian : {false, true}) {
        EXPECT_EQ(decodeText(utf16Bytes("\uFEFF" + text, isBigEndian)), text);
        EXPECT_EQ(decodeText(utf16Bytes("ab", isBigEndian)), utf16Bytes("ab", isBigEndian));
    }
}

TEST(Encoding, Utf16WithNoMarkIsRefusedByName) {
    const auto read = [](const std::string& file) { LineReader(file).next(); };
    for (const bool isBigEndian : {false, true}) {
        EXPECT_EQ(complaintOf(read, utf16Bytes("snake-scores 1\n", isBigEndian)),
                  "line 1: the file looks like UTF-16 with no byte-order mark. Save it as UTF-8.");
    }
    // A power cut can leave a file of zeros, which is damage and no encoding.
    EXPECT_NO_THROW(read(std::string(8, '\0')));
}

TEST(Encoding, HalfASurrogatePairSpoilsOnlyItself) {
    EXPECT_EQ(decodeText("\xFE\xFF\xD8\x3D\x86\xC7\xDC\x0D"), "\uFFFD蛇\uFFFD");
}

}  // namespace
}  // namespace snake
