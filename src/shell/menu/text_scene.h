#pragma once

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "base/line_reader.h"
#include "shell/scene.h"

namespace snake {

// Text to read and scroll, in place of printing it.
class TextScene final : public Scene {
public:
    TextScene(std::string text, const Settings& settings)
        : text_(std::move(text)), settings_(settings) {}

    bool handle(Event /*event*/, Command command) override {
        const int height = static_cast<int>(lines_.size());
        if (const std::optional<Direction> direction = directionOf(command)) {
            origin_ = origin_ + Point{6 * offsetOf(*direction).x, offsetOf(*direction).y};
        } else if (command == Command::jumpBack || command == Command::jumpOn) {
            origin_.y += command == Command::jumpOn ? room_.height : -room_.height;
        } else if (command == Command::toStart || command == Command::toEnd) {
            origin_.y = command == Command::toEnd ? height : 0;
        } else if (command == Command::enter || command == Command::menu ||
                   command == Command::quit) {
            end(Ending::finished);
        }
        origin_ = {std::max(std::min(origin_.x, longestLine_ - room_.width), 0),
                   std::max(std::min(origin_.y, height - room_.height), 0)};
        return command != Command::toggleSound;
    }

    void draw(Frame& frame) override {
        if (lines_.empty() || frame.size().width != room_.width) {
            layOut(frame.size().width);
        }
        room_ = {frame.size().width, std::max(frame.size().height - 1, 1)};
        const int left = static_cast<int>(lines_.size()) - origin_.y;
        for (int y = 0; y < std::min(left, room_.height); ++y) {
            const int index = origin_.y + y;
            frame.write({-origin_.x, y}, lines_[static_cast<std::size_t>(index)]);
        }
        const bool scrolls = std::ssize(lines_) > room_.height || longestLine_ > room_.width;
        frame.write({0, std::min(left + 1, room_.height)},
                    (left > room_.height ? "More below  " : "") +
                        (scrolls ? steeringName(settings_.keys) + " PgUp PgDn scroll  " : "") +
                        "Enter, Esc or " + keyFor(Command::menu, settings_.keys) + " back",
                    kGreen);
    }

private:
    // Sentences wrap. A picture or a table keeps its shape, and scrolls sideways.
    void layOut(int width) {
        lines_.clear();
        longestLine_ = 0;
        LineReader reader(text_);
        while (const std::optional<std::string_view> line = reader.next()) {
            const bool isProse = line->ends_with('.') || line->ends_with('?');
            for (const std::string& row :
                 isProse ? wrapped(*line, width) : std::vector{std::string(*line)}) {
                lines_.push_back(row);
                longestLine_ = std::max(longestLine_, columnsOf(row));
            }
        }
        origin_ = {0, std::min(origin_.y, static_cast<int>(lines_.size()))};
    }

    std::string text_;
    std::vector<std::string> lines_;
    int longestLine_ = 0;
    const Settings& settings_;
    Point origin_;
    Size room_{1, 1};
};

}  // namespace snake
