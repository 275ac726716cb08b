#pragma once

#include <chrono>
#include <optional>
#include <span>
#include <string>

#include "base/interface.h"
#include "platform/event.h"
#include "platform/frame.h"

namespace snake {

using Clock = std::chrono::steady_clock;

// Characters of one colour, side by side.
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

    // Sleeps until something happens or the deadline passes.
    virtual Event wait(std::optional<Clock::time_point> deadline) = 0;
    virtual Clock::time_point now() { return Clock::now(); }
};

}  // namespace snake
