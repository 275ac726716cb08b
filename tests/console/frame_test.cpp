#include "console/frame.h"

#include <gtest/gtest.h>

#include <string>
#include <vector>

namespace snake {
namespace {

TEST(Columns, MarksOfAnyScriptTakeNone) {
    EXPECT_EQ(columnsOf("Jose\u0301"), 4);
    EXPECT_EQ(columnsOf("\u0645\u064F\u062D\u064E\u0645\u0651\u064E\u062F"), 4);  // Arabic
    EXPECT_EQ(columnsOf("\u05D3\u05BC\u05B8\u05D5\u05B4\u05D3"), 3);              // Hebrew
    EXPECT_EQ(columnsOf("\u0E19\u0E49\u0E33\u0E17\u0E35\u0E48"), 3);              // Thai
    EXPECT_EQ(columnsOf("\u0915\u0943\u0937\u094D\u0923\u093E"), 4);              // Devanagari
    EXPECT_EQ(columnsOf("\u304B\u3099"), 2);                                      // kana
}

TEST(Columns, AHangulSyllableTakesTwoHoweverItIsSpelled) {
    EXPECT_EQ(columnsOf("\uD55C"), 2);
    EXPECT_EQ(columnsOf("\u1112\u1161\u11AB"), 2);
}

TEST(Columns, EmojiAndIdeographsTakeTwoButOtherLettersOne) {
    for (const char32_t wide : {U'\U0001F40D', U'\u26BD', U'\U00020BB7', U'\uFFE5', U'\u3000'}) {
        EXPECT_EQ(columnsOf(wide), 2) << static_cast<int>(wide);
    }
    for (const char32_t narrow :
         {U'\U00010400', U'\U0001D400', U'\U0001E900', U'\uFF71', U'\u2584'}) {
        EXPECT_EQ(columnsOf(narrow), 1) << static_cast<int>(narrow);
    }
}

TEST(Frame, KeepsTwoMarksWithTheirLetter) {
    Frame frame({4, 3});
    frame.write({0, 0}, "\u0E17\u0E35\u0E48x\u1112\u1161\u11AB");
    frame.write({0, 1}, "\u0301a\u0301\u0302\u0303 \u0301b\uFE0F\u200D");
    frame.write({2, 2}, "ae\u0301o\u0302");
    EXPECT_EQ(frame.text(), "\u0E17\u0E35\u0E48x\u1112\u1161\u11AB\na\u0301\u0302 b\n  ae\u0301\n");
    frame.put({3, 2}, {'e'});
    EXPECT_EQ(frame.at({3, 2}).characters(), U"e");
}

TEST(Frame, GivesAWideCharacterTwoColumnsOrNone) {
    Frame frame({5, 3});
    frame.write({0, 0}, "蛇e\u0301蛇x");
    frame.write({0, 1}, "ab蛇蛇");
    frame.write({0, 2}, "蛇蛇");
    frame.put({1, 2}, {'x'});
    EXPECT_EQ(frame.text(), "蛇e\u0301蛇\nab蛇\n x蛇\n");
}

TEST(Paint, KeepsAShadeApartFromAnyRgb) {
    constexpr Paint kSky = Rgb{1, 128, 255};
    static_assert(kSky.isRgb() && kSky.rgb() == Rgb{1, 128, 255} && kSky.shade() == Shade::own);
    EXPECT_NE(Paint(Rgb{0, 0, 0}), Paint(Shade::black));
    EXPECT_NE(Paint(Rgb{0, 0, 16}), Paint(Shade::own));
    EXPECT_EQ(Paint(Shade::cyan).shade(), Shade::cyan);
}

TEST(Frame, HoldsWhatLooksAlikeAsTheSameGlyph) {
    const Rgb sky{0, 128, 255};
    Frame frame({3, 1});
    frame.put({0, 0}, {kHalfBlock, {sky, sky}});
    frame.put({1, 0}, {' ', {Shade::red, sky}});
    frame.put({2, 0}, {kHalfBlock});
    EXPECT_EQ(frame.at({0, 0}), frame.at({1, 0}));
    EXPECT_EQ(frame.at({0, 0}).colour.paper, sky);
    EXPECT_EQ(frame.text(), "  ▄\n");
}

TEST(Frame, FitsAndWrapsTextByColumns) {
    EXPECT_EQ(fitted("蛇", 4), "蛇  ");
    EXPECT_EQ(fitted("蛇蛇蛇", 5), "蛇.. ");
    EXPECT_EQ(wrapped("one two\nthree-and-four five\n", 7),
              (std::vector<std::string>{"one two", "three-a", "nd-four", "five"}));
}

TEST(Frame, ClipsAndHoldsOnlyPrintableText) {
    Frame frame({4, 2});
    frame.write({-1, 0}, "xa\x1B\nbc");
    frame.write({0, 2}, "below");
    EXPECT_EQ(frame.text(), "a??b\n");
}

}  // namespace
}  // namespace snake
