#include "ui/bot_wait.h"

#include <algorithm>

namespace snake {

void BotWait::noteLook(bool isAnswered, const Pace& pace) {
    looks_ = isAnswered ? 0 : std::min(looks_ + 1, kLooksASecond);
    isSingleStep_ = !isAnswered && pace.isPaused();
}

void drawBotMessage(Frame& frame, const std::vector<std::string>& message) {
    constexpr int kRowsLeftInView = 6;
    const int width = frame.size().width;
    std::vector<std::string> rows;
    for (const std::string& line : message) {
        for (const std::string& row : wrapped(line, width)) {
            rows.push_back(fitted(row, width));
        }
    }
    int y = std::max(frame.size().height - static_cast<int>(rows.size()), kRowsLeftInView);
    for (const std::string& row : rows) {
        frame.write({0, y++}, row);
    }
}

}  // namespace snake
