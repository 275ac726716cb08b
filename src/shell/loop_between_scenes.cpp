// What long work does with the console, while no scene runs.

#include <algorithm>

#include "shell/loop.h"

namespace snake {

bool Loop::isQuitAsked() {
    if (console_) {
        takeEvents(console_->now());
    }
    isStopped_ = isStopped_ || StopGuard::isRaised() ||
                 std::ranges::count(events_, Event{Event::Kind::stop}) > 0;
    const bool isQuit = std::ranges::any_of(events_, [&](Event event) {
        return commandFor(event, settings_.get().keys) == Command::quit;
    });
    if (isQuit) {
        events_.clear();
    }
    return isStopped_ || isQuit;
}

void Loop::showLine(std::string_view line) {
    Frame frame(window(), abilities_);
    frame.write({0, 0}, line);
    present(std::move(frame));
}

void Loop::giveScreenBack() {
    console().giveScreenBack();
    isScreenGivenBack_ = true;
}

}  // namespace snake
