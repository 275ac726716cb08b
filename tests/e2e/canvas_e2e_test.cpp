// Half blocks, true colour and sound in a real console.

#include "terminal.h"
#include "test_card.h"

namespace snake::e2e {
namespace {

// Fails unless every pair of shades shows as two pixels.
Screen testCardWith(std::map<std::string, std::string> environment) {
    const auto probe = start({SNAKE_CANVAS_PROBE, {}, std::move(environment)});
    Screen card;
    EXPECT_TRUE(probe->waitUntil([&](const Screen& now) {
        card = now;
        return now.shows(".") && showsEveryPairOfShades(now);
    }));
    probe->type("q");
    EXPECT_EQ(probe->exitCode(), 0);
    EXPECT_TRUE(probe->restored());
    return card;
}

#ifdef _WIN32
TEST(Canvas, OnWindowsHasSoundAndIsSentNoSequenceThatShowsAsText) {
    const Screen card = testCardWith({{"COLORTERM", "truecolor"}});
    EXPECT_TRUE(card.shows("half blocks yes, sound yes.")) << card.text();
    EXPECT_EQ(card.find('[').size(), 0U) << card.text();
}
#else
TEST(Canvas, HasTrueColourByColorterm) {
    EXPECT_TRUE(testCardWith({}).shows("true colour no, half blocks yes, sound no."));
    EXPECT_TRUE(testCardWith({{"COLORTERM", "yes"}}).shows("true colour no"));
    for (const char* value : {"truecolor", "24bit"}) {
        const Screen card = testCardWith({{"COLORTERM", value}});
        for (int x = 0; x < 16; ++x) {
            EXPECT_EQ(card.pixel(x, 32), rgbPaint(7, x + 1, 31));
            EXPECT_EQ(card.pixel(x, 33), rgbPaint(7, x, 31));
        }
    }
}

TEST(Canvas, HasHalfBlocksInAUtf8Locale) {
    const auto hasThem = [](const char* all, const char* type, const char* language) {
        return testCardWith({{"LC_ALL", all}, {"LC_CTYPE", type}, {"LANG", language}})
            .shows("half blocks yes");
    };
    EXPECT_TRUE(hasThem("", "", "de_DE.utf8"));
    EXPECT_TRUE(hasThem("", "UTF-8", "C"));
    EXPECT_FALSE(hasThem("C", "", "en_US.UTF-8"));
    EXPECT_FALSE(hasThem("", "", "zh_CN.GBK"));
    EXPECT_FALSE(hasThem("", "", ""));
}
#endif

}  // namespace
}  // namespace snake::e2e
