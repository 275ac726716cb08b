#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "base/progress.h"
#include "base/text.h"
#include "shell/app.h"

namespace snake {

// One line on the screen, or on standard error if that is a console. It is wiped when the work
// ends.
class ProgressBar {
public:
    ProgressBar(App& app, std::string label, bool isWanted = true)
        : loop_(app.loop()),
          host_(app.host()),
          label_(std::move(label)),
          isVisible_(isWanted && (loop_.isOnScreen() || app.host().isConsole(Stream::error))) {}
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar(ProgressBar&&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ProgressBar& operator=(ProgressBar&&) = delete;
    ~ProgressBar() { wipe(); }

    // From 0 to 1. Throws Stopped if the user has asked to quit, whether the bar is shown or not.
    void show(double share, std::string_view note = "") {
        if (loop_.isQuitAsked()) {
            throw Stopped();
        }
        if (!isVisible_) {
            return;
        }
        constexpr std::size_t kBarWidth = 25;
        std::string bar(static_cast<std::size_t>(share * kBarWidth), '=');
        bar.resize(kBarWidth, ' ');
        std::string line =
            concat(label_, " [", bar, "] ", static_cast<int>(share * 100), '%', note);
        line.resize(std::max(line.size(), shown_.size()), ' ');  // to cover a longer note
        if (std::exchange(shown_, line) == line) {
            return;
        }
        if (loop_.isOnScreen()) {
            loop_.showLine(line);
        } else {
            host_.write(Stream::error, '\r' + line);
        }
    }

    // For work that reports its own progress.
    OnProgress reporter() {
        return [this](double share) { show(share); };
    }

    // Makes way for other text, until the next `show`.
    void wipe() {
        if (!shown_.empty() && !loop_.isOnScreen()) {
            host_.write(Stream::error, '\r' + std::string(shown_.size(), ' ') + '\r');
        }
        shown_.clear();
    }

private:
    Loop& loop_;
    Host& host_;
    std::string label_;
    bool isVisible_;
    std::string shown_;
};

}  // namespace snake
