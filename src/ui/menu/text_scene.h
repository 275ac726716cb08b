#pragma once

#include <string>
#include <vector>

#include "ui/scene.h"

namespace snake {

// Text to read and scroll, in place of printing it.
class TextScene final : public Scene {
public:
    TextScene(const std::string& text, const Preferences& preferences);

    bool handle(Event event, Command command) override;
    void draw(Frame& frame) override;

private:
    std::vector<std::string> lines_;
    int longestLine_ = 0;
    const Preferences& preferences_;
    Point origin_;
    Size room_{1, 1};
};

}  // namespace snake
