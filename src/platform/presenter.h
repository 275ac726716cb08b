#pragma once

#include "platform/console.h"
#include "platform/frame.h"

namespace snake {

// Shows whole frames by sending the console only what differs from the last one.
class Presenter {
public:
    Presenter(Console& console, bool useColour) : console_(console), useColour_(useColour) {}

    void present(Frame frame);

    // The screen may hold anything: the next frame starts from `cls`.
    void invalidate() { shown_ = Frame(); }

private:
    Glyph visible(const Frame& frame, Point point) const;

    Console& console_;
    bool useColour_;
    Frame shown_;
};

}  // namespace snake
