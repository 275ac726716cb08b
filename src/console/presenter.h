#pragma once

#include "console/console.h"
#include "console/frame.h"

namespace snake {

// Shows whole frames by sending the console only what differs from the last one.
class Presenter {
public:
    // The window is cleared to `backdrop`, if that or its size has changed.
    void present(Console& console, Frame frame, bool useColour, Paint backdrop = Shade::own);

    // The screen may hold anything: the next frame starts from `cls`.
    void invalidate() { shown_ = Frame(); }

private:
    Frame shown_;
    Paint backdrop_;
    bool usedColour_ = true;
};

}  // namespace snake
