#include "platform/ansi_writer.h"
#include "platform/key_decoder.h"
#include "support/helpers.h"

namespace snake {
namespace {

// Characters stand for themselves, arrows are <>^v, and anything else is !.
std::string keysIn(std::string_view bytes) {
    KeyDecoder decoder;
    std::string keys;
    const auto note = [&](Event event) {
        if (event.kind == Event::Kind::character) {
            keys += event.character;
        } else if (event.kind != Event::Kind::none) {
            keys += std::string_view("  <>^v!!!!!").at(static_cast<std::size_t>(event.kind));
        }
    };
    for (const char byte : bytes) {
        note(decoder.feed(static_cast<unsigned char>(byte)));
    }
    note(decoder.flush());
    return keys;
}

TEST(KeyDecoder, ReadsLettersInEitherCaseAndArrowsInEveryMode) {
    EXPECT_EQ(keysIn("wAP"), "wap");
    EXPECT_EQ(keysIn("\x1B[A\x1B[B\x1BOC\x1B[1;5D"), "^v><");
}

TEST(KeyDecoder, OnlyALoneEscapeIsTheEscKey) {
    EXPECT_EQ(keysIn("\x1B"), "!");
    EXPECT_EQ(keysIn("\x1B\x1B"), "!!");
    EXPECT_EQ(keysIn("\x1Bw"), "w");
    EXPECT_EQ(keysIn("\x1B["), "");
}

TEST(KeyDecoder, SwallowsWhatIsNotAKey) {
    for (const char* noise : {"\x1B[Mqqq", "\x1B[<0;10;10M", "\x1B[I", "\x1B[O", "\x1B[15~",
                              "\x1BOQ", "\x1B[[A", "é蛇"}) {
        EXPECT_EQ(keysIn(noise + std::string("w")), "w") << noise;
    }
}

TEST(AnsiWriter, AMoveWithoutColourTakesAtMostTwentyBytes) {
    const std::vector<snake::Run> move{{{28, 20}, Colour::plain, " "},
                                       {{15, 29}, Colour::plain, "*"}};
    EXPECT_EQ(AnsiWriter().draw(move), "\x1B[21;29H \x1B[30;16H*");
}

TEST(AnsiWriter, SendsAColourOnlyWhenItChanges) {
    const std::vector<snake::Run> runs{
        {{0, 0}, Colour::red, "a"}, {{4, 0}, Colour::plain, " "}, {{8, 0}, Colour::red, "b"}};
    EXPECT_EQ(AnsiWriter().draw(runs), "\x1B[1;1H\x1B[91ma\x1B[5G \x1B[9Gb");
}

TEST(Frame, ClipsAndHoldsOnlyPrintableText) {
    Frame frame({4, 2});
    frame.write({-1, 0}, "xa\x1B\nbc");
    frame.write({0, 2}, "below");
    EXPECT_EQ(frame.text(), "a??b\n");
}

}  // namespace
}  // namespace snake
