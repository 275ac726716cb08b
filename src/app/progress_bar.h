#pragma once

#include <string>

#include "platform/host.h"

namespace snake {

// One line on standard error, if that is a console. It is wiped when the work ends.
class ProgressBar {
public:
    ProgressBar(Host& host, std::string label) : host_(host), label_(std::move(label)) {}
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar(ProgressBar&&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ProgressBar& operator=(ProgressBar&&) = delete;
    ~ProgressBar();

    // From 0 to 1.
    void show(double share);

private:
    Host& host_;
    std::string label_;
    bool isVisible_ = host_.isConsole(Stream::error);
    std::string shown_;
};

}  // namespace snake
