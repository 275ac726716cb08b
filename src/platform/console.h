#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/interface.h"
#include "platform/event.h"
#include "platform/frame.h"

namespace snake {

using Clock = std::chrono::steady_clock;

// Characters of one colour, side by side. Only the last may be other than ASCII.
struct Run {
    Point start;
    Colour colour = Colour::plain;
    std::string text;
};

// A window taken over for drawing, with its keyboard and a clock. Destroying it gives the window
// back as it was.
class Console : public Interface {
public:
    virtual Size size() = 0;
    virtual void cls() = 0;
    virtual void draw(std::span<const Run> runs) = 0;

    // Shows the window as it was, for printing. The keyboard is kept, but nothing more may be
    // drawn.
    virtual void giveScreenBack() = 0;

    // Sleeps until something happens, and returns every event. Empty if the deadline passed first.
    virtual std::vector<Event> wait(std::optional<Clock::time_point> deadline) = 0;
    virtual Clock::time_point now() { return Clock::now(); }
};

// Each back end defines this. Null if there is no console to draw on and read keys from.
std::unique_ptr<Console> openSystemConsole();

}  // namespace snake
