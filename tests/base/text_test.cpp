#include "base/text.h"

#include <string>

#include "base/size_text.h"
#include "support/helpers.h"

namespace snake {
namespace {

TEST(Text, EscapesWhatATerminalWouldActOn) {
    EXPECT_EQ(printable("蛇\x1B[2J\r\n\x7F\xC2\x9B"), R"(蛇\x1B[2J\x0D\x0A\x7F\x9B)");
    EXPECT_EQ(printable(toUtf8(std::u32string{0x202E})), R"(\u202E)");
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
