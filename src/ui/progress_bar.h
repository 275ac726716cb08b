#pragma once

#include <string>

#include "base/progress.h"
#include "ui/loop.h"

namespace snake {

// One line on the screen, or on standard error if that is a console. It is wiped when the work
// ends.
class ProgressBar {
public:
    ProgressBar(Loop& loop, std::string label, bool isWanted = true)
        : loop_(loop),
          label_(std::move(label)),
          isVisible_(isWanted && (loop.isOnScreen() || loop.host().isConsole(Stream::error))) {}
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar(ProgressBar&&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ProgressBar& operator=(ProgressBar&&) = delete;
    ~ProgressBar() { wipe(); }

    // From 0 to 1. Throws Stopped if the user has asked to quit, whether the bar is shown or not.
    void show(double share);
    // For work that reports its own progress.
    OnProgress reporter() {
        return [this](double share) { show(share); };
    }
    // Makes way for other text, until the next `show`.
    void wipe();

private:
    Loop& loop_;
    std::string label_;
    bool isVisible_;
    std::string shown_;
};

}  // namespace snake
