#include "console/presenter.h"

#include <gtest/gtest.h>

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
    void cls() override { ansi_.cls(); }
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

}  // namespace
}  // namespace snake
