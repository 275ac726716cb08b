#include "base/text.h"

#include "base/size_text.h"
#include "support/helpers.h"

namespace snake {
namespace {

TEST(Text, ConvertsBetweenUtf8AndUtf16) {
    EXPECT_EQ(toUtf16("aé蛇🐍"), u"aé蛇🐍");
    EXPECT_EQ(toUtf8(u"aé蛇🐍"), "aé蛇🐍");
    EXPECT_EQ(toUtf8(std::u16string(1, char16_t{0xD800})), "\uFFFD");
}

TEST(Text, KnowsBrokenUtf8) {
    EXPECT_TRUE(isUtf8("蛇"));
    for (const char* broken : {"\xE8\x9B", "\x9B", "\xC0\x9B", "\xED\xA0\x80", "\xF8\x80\x80"}) {
        EXPECT_FALSE(isUtf8(broken));
    }
}

TEST(Text, SpellsOutWhatATerminalWouldActOn) {
    EXPECT_EQ(printable("蛇\x1B[2J\r\n\x7F\xC2\x9B"), R"(蛇\x1B[2J\x0D\x0A\x7F\x9B)");
    EXPECT_EQ(printable(toUtf8(std::u16string(1, char16_t{0x202E}))), R"(\u202E)");
    EXPECT_EQ(printable("\x9B"), "\uFFFD");
}

TEST(Text, GroupsDigits) {
    EXPECT_EQ(withCommas(999), "999");
    EXPECT_EQ(withCommas(1'234'567), "1,234,567");
}

TEST(SizeText, ReadsEverySpelling) {
    for (const char* text : {"10,8", "10, 8", "10 8", "10x8", "10X8", "10*8", "10×8", "10;8",
                             "10，8", "１０，８", " 10 x 8 \r", "10\t8", "\uFEFF10,8", "010,08"}) {
        EXPECT_EQ(parseSize(text), (Size{10, 8})) << text;
    }
}

TEST(SizeText, RefusesAnythingElse) {
    for (const char* text :
         {"", "10", "10,", ",8", "-3,4", "3,-4", "10,8,2", "1.5,2", "10,,8", "a,b"}) {
        EXPECT_FALSE(parseSize(text)) << text;
    }
}

TEST(SizeText, AHugeSideDoesNotWrapRound) {
    for (const char* text : {"4294967306,5", "5,99999999999999999999999999"}) {
        EXPECT_TRUE((SideLimits{2, 10'000}.tooLarge(parseSize(text).value_or(Size{}))));
    }
}

}  // namespace
}  // namespace snake
