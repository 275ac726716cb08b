#include <deque>
#include <gsl/util>

#include "shell/loop.h"

namespace snake {

Ending Loop::runWithMouse(Scene& scene) {
    console().reportMouse(true);
    const auto giveBack = gsl::finally([this] {
        console_->reportMouse(false);
        // The next scene would take the end of a click for a key.
        std::erase_if(events_, [](Event event) { return event.isMouse(); });
    });
    return run(scene);
}

}  // namespace snake
