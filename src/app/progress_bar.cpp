#include "app/progress_bar.h"

namespace snake {

ProgressBar::~ProgressBar() {
    if (!shown_.empty()) {
        host_.write(Stream::error, '\r' + std::string(shown_.size(), ' ') + '\r');
    }
}

void ProgressBar::show(double share) {
    constexpr std::size_t kBarWidth = 25;
    std::string bar(static_cast<std::size_t>(share * kBarWidth), '=');
    bar.resize(kBarWidth, ' ');
    const std::string line =
        label_ + " [" + bar + "] " + std::to_string(static_cast<int>(share * 100)) + "%";
    if (isVisible_ && line != shown_) {
        host_.write(Stream::error, '\r' + line);
        shown_ = line;
    }
}

}  // namespace snake
