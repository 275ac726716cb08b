#include "ui/menu/text_scene.h"

#include <algorithm>

#include "base/line_reader.h"

namespace snake {

TextScene::TextScene(const std::string& text, const Preferences& preferences)
    : preferences_(preferences) {
    LineReader reader(text);
    while (const std::optional<std::string_view> line = reader.next()) {
        lines_.emplace_back(*line);
        longestLine_ = std::max(longestLine_, columnsOf(*line));
    }
}

bool TextScene::handle(Event /*event*/, Command command) {
    const int height = static_cast<int>(lines_.size());
    if (const std::optional<Direction> direction = directionOf(command)) {
        origin_ = origin_ + Point{6 * offsetOf(*direction).x, offsetOf(*direction).y};
    } else if (command == Command::jumpBack || command == Command::jumpOn) {
        origin_.y += command == Command::jumpOn ? room_.height : -room_.height;
    } else if (command == Command::toStart || command == Command::toEnd) {
        origin_.y = command == Command::toEnd ? height : 0;
    } else if (command == Command::skip || command == Command::menu || command == Command::quit) {
        end(Ending::finished);
    }
    origin_ = {std::max(std::min(origin_.x, longestLine_ - room_.width), 0),
               std::max(std::min(origin_.y, height - room_.height), 0)};
    return true;
}

void TextScene::draw(Frame& frame) {
    room_ = {frame.size().width, std::max(frame.size().height - 1, 1)};
    const int left = static_cast<int>(lines_.size()) - origin_.y;
    for (int y = 0; y < std::min(left, room_.height); ++y) {
        const int index = origin_.y + y;
        frame.write({-origin_.x, y}, lines_[static_cast<std::size_t>(index)]);
    }
    const bool scrolls = std::ssize(lines_) > room_.height || longestLine_ > room_.width;
    frame.write({0, std::min(left + 1, room_.height)},
                (left > room_.height ? "More below  " : "") +
                    (scrolls ? steeringName(preferences_.keys) + " PgUp PgDn scroll  " : "") +
                    "Enter, Esc or " + keyFor(Command::menu, preferences_.keys) + " back",
                kGreen);
}

}  // namespace snake
