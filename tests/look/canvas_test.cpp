#include "look/canvas.h"

#include "support/helpers.h"
#include "support/pixels.h"

namespace snake {
namespace {

TEST(Canvas, PutsTwoPixelsInACharacterOrOneInTwoSpaces) {
    for (const Abilities abilities : {kTrueColour, kSixteenColours, kSpacesOnly}) {
        Frame frame({8, 4}, abilities);
        Canvas canvas(frame, {2, 1}, {2, 2});
        canvas.fill({{-5, -5}, {50, 50}}, kGold);
        canvas.set({1, 1}, kWhite);
        canvas.show();
        const Paint gold = abilities.hasTrueColour ? Paint(kGold.rgb) : Shade::brightYellow;
        const Paint white = abilities.hasTrueColour ? Paint(kWhite.rgb) : Shade::brightWhite;
        EXPECT_EQ(frame.at({2, 1}), (Glyph{' ', markOf(gold)}));
        if (abilities.hasHalfBlocks) {
            EXPECT_EQ(frame.at({3, 1}), (Glyph{kHalfBlock, {white, gold}}));
            EXPECT_EQ(pixelsOf(frame, gold).size(), 3U);
        } else {
            EXPECT_EQ(frame.at({4, 2}), (Glyph{' ', markOf(white)}));
            EXPECT_EQ(frame.at({5, 2}), (Glyph{' ', markOf(white)}));
            EXPECT_EQ(frame.text(), "");
        }
    }
}

TEST(Canvas, LeavesWhatItDoesNotPaintAndWhatSixteenColoursLack) {
    Frame frame({2, 1}, kSixteenColours);
    frame.write({0, 0}, " x", markOf(Shade::blue));
    Canvas canvas(frame, {}, {2, 2});
    canvas.set({0, 0}, kGold);
    canvas.set({1, 0}, Tint{kGold.rgb});
    canvas.show();
    EXPECT_EQ(frame.at({0, 0}), (Glyph{kHalfBlock, {Shade::blue, Shade::brightYellow}}));
    EXPECT_EQ(frame.at({1, 0}).character, U'x');
}

}  // namespace
}  // namespace snake
