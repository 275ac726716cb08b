#include "console/terminal_codes.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "support/helpers.h"

namespace snake {
namespace {

// Characters stand for themselves, arrows are <>^v, PgUp, PgDn, Home, End and F1 are UDHE1, and
// anything else is !.
std::string keysIn(std::string_view bytes) {
    KeyDecoder decoder;
    std::string keys;
    const auto note = [&](Event event) {
        if (event.kind == Event::Kind::character) {
            keys += toUtf8(std::u32string{event.character});
        } else if (event.kind != Event::Kind::none) {
            keys +=
                std::string_view("  <>^v!T!UDHE1!!!!!!!").at(static_cast<std::size_t>(event.kind));
        }
    };
    for (const char byte : bytes) {
        note(decoder.feed(static_cast<unsigned char>(byte)));
    }
    while (decoder.isPending()) {
        note(decoder.flush());
    }
    return keys;
}

TEST(KeyDecoder, ReadsLettersInEitherCaseAndArrowsInEveryMode) {
    EXPECT_EQ(keysIn("wAP"), "wap");
    EXPECT_EQ(keysIn("\x1B[A\x1B[B\x1BOC\x1B[1;5D"), "^v><");
}

TEST(KeyDecoder, ReadsAnyScriptAndTheKeysOfTheMenuAndReplays) {
    EXPECT_EQ(keysIn("éÉЦ蛇🐍"), "ééц蛇🐍");
    EXPECT_EQ(keysIn("\x1B[5~\x1B[6;5~"), "UD");
    EXPECT_EQ(keysIn("\x1B[H\x1BOH\x1B[1~\x1B[7~\x1B[F\x1BOF\x1B[4~\x1B[8~"), "HHHHEEEE");
    EXPECT_EQ(keysIn("\x1BOP\x1B[11~\x1B[[A"), "111");
}

TEST(KeyDecoder, OnlyALoneEscapeIsTheEscKey) {
    EXPECT_EQ(keysIn("\x1B"), "!");
    EXPECT_EQ(keysIn("\x1B\x1B"), "!!");
    EXPECT_EQ(keysIn("\x1Bw"), "w");
    EXPECT_EQ(keysIn("\x1B["), "");
}

TEST(KeyDecoder, AfterAPauseOnlyTheRestOfASequenceBelongsToAnEscape) {
    KeyDecoder decoder;
    EXPECT_FALSE(decoder.endsEscape("w"));
    decoder.feed(0x1B);
    for (const char* key : {"w", "[", "O", "\x1B", "\x1B[A"}) {
        EXPECT_TRUE(decoder.endsEscape(key)) << key;
    }
    EXPECT_FALSE(decoder.endsEscape("[A"));
    EXPECT_FALSE(decoder.endsEscape("OA"));
    decoder.feed('[');
    EXPECT_FALSE(decoder.endsEscape("A"));
}

TEST(KeyDecoder, AltWithAnArrowSteersInEveryTerminal) {
    EXPECT_EQ(keysIn("\x1B\x1B[A\x1B\x1BOD\x1B[1;3C"), "^<>");
    EXPECT_EQ(keysIn("\x1B\x1B[15~w"), "w");
    EXPECT_EQ(keysIn("\x1B\x1B\x1B[B"), "!v");
}

TEST(KeyDecoder, SwallowsWhatIsNotAKey) {
    for (const char* noise :
         {"\x1B[Mqqq", "\x1B[<64;10;10M", "\x1B[<1;2;3M", "\x1B[<0;1M", "\x1B[I", "\x1B[O",
          "\x1B[15~", "\x1BOQ", "\x1B[[B", "\xE8\x9B", "\x9B", "\xC2\x9B"}) {
        EXPECT_EQ(keysIn(noise + std::string("w")), "w") << noise;
    }
}

TEST(KeyDecoder, ReadsTheMouse) {
    using enum Event::Kind;
    for (const auto& [bytes, kind, isRight] : {std::tuple{"\x1B[<0;300;2M", mouseDown, false},
                                               {"\x1B[<34;300;2M", mouseDrag, true},
                                               {"\x1B[<16;300;2m", mouseUp, false}}) {
        KeyDecoder decoder;
        Event event;
        for (const char byte : std::string_view(bytes)) {
            event = decoder.feed(static_cast<unsigned char>(byte));
        }
        EXPECT_EQ(event.kind, kind);
        EXPECT_EQ(event.place, (Point{299, 1}));
        EXPECT_EQ(event.isRightButton, isRight);
    }
}

TEST(KeyDecoder, TellsOfShift) {
    for (const auto& [bytes, isShifted] :
         {std::pair{"W", true}, {"w", false}, {"\x1B[1;2A", true}, {"\x1B[1;5A", false}}) {
        KeyDecoder decoder;
        Event last;
        for (const char byte : std::string_view(bytes)) {
            last = decoder.feed(static_cast<unsigned char>(byte));
        }
        EXPECT_EQ(last.isShifted, isShifted) << bytes;
    }
}

TEST(AnsiWriter, AMoveWithoutColourTakesAtMostTwentyBytes) {
    const std::vector<snake::Run> move{{{28, 20}, kPlain, " "}, {{15, 29}, kPlain, "*"}};
    EXPECT_EQ(AnsiWriter().draw(move), "\x1B[21;29H \x1B[30;16H*");
}

TEST(AnsiWriter, SendsAColourOnlyWhenItChanges) {
    const std::vector<snake::Run> runs{
        {{0, 0}, kRed, "a"}, {{4, 0}, kPlain, " "}, {{8, 0}, kRed, "b"}};
    EXPECT_EQ(AnsiWriter().draw(runs), "\x1B[1;1H\x1B[91ma\x1B[3C \x1B[3Cb");
}

TEST(AnsiWriter, EndsAMarkEvenBeforeABlank) {
    const std::vector<snake::Run> runs{
        {{0, 0}, kReversed, " "}, {{1, 0}, markOf(Shade::brightRed), " "}, {{2, 0}, kPlain, " "}};
    EXPECT_EQ(AnsiWriter().draw(runs), "\x1B[1;1H\x1B[7m \x1B[27;101m \x1B[m ");
}

TEST(AnsiWriter, SendsOnlyTheInkOrThePaperThatChanged) {
    const Rgb sky{0, 128, 255};
    const Rgb moss{9, 90, 10};
    const std::vector<snake::Run> runs{{{0, 0}, {sky, moss}, "▄▄"},
                                       {{2, 0}, {moss, moss}, "a"},
                                       {{3, 0}, {moss, Shade::red}, "▄"},
                                       {{4, 0}, markOf(sky), " "},
                                       {{5, 0}, {moss, Shade::own}, "▄"}};
    EXPECT_EQ(AnsiWriter().draw(runs),
              "\x1B[1;1H\x1B[38;2;0;128;255;48;2;9;90;10m▄▄"
              "\x1B[38;2;9;90;10ma"
              "\x1B[41m▄"
              "\x1B[48;2;0;128;255m "
              "\x1B[49m▄");
}

TEST(AnsiWriter, SwapsInkAndPaperWhereThatIsShorter) {
    const Rgb sky{0, 128, 255};
    const Rgb moss{9, 90, 10};
    const std::vector<snake::Run> runs{{{0, 0}, {sky, moss}, "▄"},
                                       {{1, 0}, {moss, sky}, "▄"},
                                       {{2, 0}, markOf(moss), " "},
                                       {{3, 0}, markOf(sky), " "},
                                       {{4, 0}, kRed, "a"}};
    EXPECT_EQ(
        AnsiWriter().draw(runs),
        "\x1B[1;1H\x1B[38;2;0;128;255;48;2;9;90;10m▄\x1B[7m▄\x1B[27m \x1B[7m \x1B[27;91;49ma");
}

TEST(AnsiWriter, MovesByTheShortestWayThatIsSure) {
    AnsiWriter writer;
    const auto bytesAt = [&](Point start, const char* text) {
        return writer.draw(std::vector<snake::Run>{{start, kPlain, text}});
    };
    EXPECT_EQ(bytesAt({100, 9}, "▄a▄"), "\x1B[10;101H▄a▄");
    EXPECT_EQ(bytesAt({104, 9}, "a"), "\x1B[Ca");
    EXPECT_EQ(bytesAt({110, 9}, "a"), "\x1B[5Ca");
    EXPECT_EQ(bytesAt({111, 10}, "a"), "\x1B[Ba");
    EXPECT_EQ(bytesAt({50, 10}, "é"), "\x1B[51Gé");
    EXPECT_EQ(bytesAt({51, 10}, "a"), "\x1B[52Ga");
    EXPECT_EQ(writer.drawAtCursor({{}, kRed, "a"}), "\x1B[91ma");
    EXPECT_EQ(bytesAt({52, 10}, " "), "\x1B[11;53H ");
}

// Relative luminance, as WCAG defines it.
double luminanceOf(unsigned rgb) {
    const auto linear = [&](unsigned shift) {
        const double value = ((rgb >> shift) & 0xFFU) / 255.0;
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0);
}

// The palettes are those of Windows Terminal's defaults.json. The body and text are plain, so they
// have whatever contrast the scheme gives its own text.
TEST(Colours, ReadOnDarkAndLightSchemes) {
    using Palette = std::map<int, unsigned>;
    const Palette campbell{{2, 0x13A10E}, {3, 0xC19C00}, {6, 0x3A96DD}, {9, 0xE74856}};
    const std::map<unsigned, Palette> byBackground{
        {0x0C0C0C, campbell},
        {0x012456, campbell},                                                      // PowerShell
        {0xFAFAFA, {{2, 0x50A14F}, {3, 0xC18301}, {6, 0x0997B3}, {9, 0xDF6C75}}},  // One Half Light
        {0xFDF6E3,
         {{2, 0x859900}, {3, 0xB58900}, {6, 0x2AA198}, {9, 0xCB4B16}}}};  // Solarized Light
    for (const auto& [background, palette] : byBackground) {
        for (const Colour colour : {kYellow, kBlue, kGreen, kRed}) {
            const double ratio =
                (luminanceOf(palette.at(static_cast<int>(colour.ink.shade()))) + 0.05) /
                (luminanceOf(background) + 0.05);
            EXPECT_GT(std::max(ratio, 1 / ratio), 2.9)
                << background << ' ' << static_cast<int>(colour.ink.shade());
        }
    }
}

}  // namespace
}  // namespace snake
