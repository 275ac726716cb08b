#include "console/presenter.h"

#include <gtest/gtest.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "console/terminal_codes.h"

namespace snake {
namespace {

// A Presenter, with a console that keeps what it is sent.
class Presenting : public testing::Test, private Console {
protected:
    std::string bytesFor(Frame frame, bool useColour = true) {
        presenter_.present(*this, std::move(frame), useColour);
        return std::exchange(bytes_, "");
    }

    std::string bytesFor(std::string_view text, Colour colour = kPlain, bool useColour = true) {
        Frame frame({10, 2});
        frame.write({0, 0}, text, colour);
        return bytesFor(std::move(frame), useColour);
    }

private:
    Size size() override { return {}; }
    void cls(Paint paper) override { ansi_.cls(paper); }
    void draw(std::span<const snake::Run> runs) override { bytes_ += ansi_.draw(runs); }
    void giveScreenBack() override {}
    std::vector<Event> wait(std::optional<Clock::time_point> /*deadline*/) override { return {}; }

    Presenter presenter_;
    AnsiWriter ansi_;
    std::string bytes_;
};

TEST_F(Presenting, ErasesBothHalvesOfAWideCharacter) {
    bytesFor("蛇");
    EXPECT_EQ(bytesFor("x"), "\x1B[1Gx ");
}

TEST_F(Presenting, DrawsAgainTheCellThatAMarkMayHaveTaken) {
    bytesFor("abc");
    EXPECT_EQ(bytesFor("a\u0301bc"), "\x1B[1Ga\u0301\x1B[2Gb");
    EXPECT_EQ(bytesFor("a\u0301bc"), "");
}

TEST_F(Presenting, DrawsAgainWhenColourIsTurnedOffOrOn) {
    bytesFor("a", kRed);
    EXPECT_EQ(bytesFor("a", kRed, false), "\x1B[1G\x1B[ma");
    EXPECT_EQ(bytesFor("a", kGreen, false), "");
    EXPECT_EQ(bytesFor("a", kGreen), "\x1B[1G\x1B[32ma");
}

TEST_F(Presenting, JoinsHalfBlocksAndBlanksOnOnePaper) {
    EXPECT_EQ(bytesFor(" ▄▄ ▄", {Rgb{1, 2, 3}, Rgb{4, 5, 6}}),
              "\x1B[1;1H\x1B[38;2;1;2;3;48;2;4;5;6m ▄▄ ▄");
}

// A chequered floor of 4x4 cells, and a snake along it whose head is `step` pixels from its start.
// It has a round head, eyes, a thin tail and a shade for each cell. Every channel takes three
// digits.
Rgb pixelOfGlide(Point pixel, int step, int length, bool isAcross) {
    const auto [along, across] = isAcross ? pixel : Point{pixel.y, pixel.x};
    const int behindHead = step + length - along;
    const bool isSide = across == 40 || across == 43;
    const bool isTip = behindHead == 0 || behindHead >= length - 1;
    if (across < 40 || across > 43 || behindHead < 0 || behindHead > length || (isSide && isTip)) {
        return (pixel.x / 4 + pixel.y / 4) % 2 == 0 ? Rgb{170, 215, 181} : Rgb{162, 209, 173};
    }
    if (isSide && behindHead == 2) {
        return {255, 255, 255};
    }
    return {110, static_cast<std::uint8_t>(120 + along / 4), 240};
}

TEST_F(Presenting, AGlidingSnakeTakesAtMostTwelveKilobytesInFortyFrames) {
    for (const auto& [isAcross, length] : {std::pair{true, 18}, {true, 70}, {false, 18}}) {
        std::size_t sent = 0;
        for (int step = 0; step <= 40; ++step) {
            Frame frame({120, 30});
            for (int y = 0; y < 30; ++y) {
                for (int x = 0; x < 120; ++x) {
                    frame.put({x, y}, {kHalfBlock,
                                       {pixelOfGlide({x, 2 * y + 1}, step, length, isAcross),
                                        pixelOfGlide({x, 2 * y}, step, length, isAcross)}});
                }
            }
            const std::size_t size = bytesFor(std::move(frame)).size();
            EXPECT_GT(size, 0U);
            sent += step == 0 ? 0 : size;
        }
        EXPECT_LE(sent, 12'000U) << isAcross << ' ' << length;
    }
}

}  // namespace
}  // namespace snake
