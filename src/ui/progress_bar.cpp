#include "ui/progress_bar.h"
#include "base/text.h"

namespace snake {

void ProgressBar::wipe() {
    if (!shown_.empty() && !loop_.isOnScreen()) {
        loop_.host().write(Stream::error, '\r' + std::string(shown_.size(), ' ') + '\r');
    }
    shown_.clear();
}

void ProgressBar::show(double share) {
    if (loop_.isQuitAsked()) {
        throw Stopped();
    }
    if (!isVisible_) {
        return;
    }
    constexpr std::size_t kBarWidth = 25;
    std::string bar(static_cast<std::size_t>(share * kBarWidth), '=');
    bar.resize(kBarWidth, ' ');
    const std::string line = concat(label_, " [", bar, "] ", static_cast<int>(share * 100), '%');
    if (std::exchange(shown_, line) == line) {
        return;
    }
    if (loop_.isOnScreen()) {
        loop_.showLine(line);
    } else {
        loop_.host().write(Stream::error, '\r' + line);
    }
}

}  // namespace snake
