#pragma once

#include <string>
#include <vector>

#include "platform/console.h"
#include "platform/frame.h"
#include "ui/pace.h"

namespace snake {

// A scene's wait for a bot's move. The scene sleeps on the bot's pipes for one look at a time, and
// goes back to the loop for keys between them.
class BotWait {
public:
    static constexpr int kLooksASecond = 40;
    static constexpr Clock::duration kOneLook = std::chrono::milliseconds(1000 / kLooksASecond);

    // After each look for a move that is due.
    void noteLook(bool isAnswered, const Pace& pace);
    // A pause stops the wait, unless the move is a single step that was asked for in the pause.
    bool goesOn(const Pace& pace) const {
        return looks_ > 0 && (isSingleStep_ || !pace.isPaused());
    }
    bool isLong() const { return looks_ == kLooksASecond; }

private:
    int looks_ = 0;
    bool isSingleStep_ = false;
};

// Writes a message across the foot of the frame, as much as leaves the panel's status in view.
void drawBotMessage(Frame& frame, const std::vector<std::string>& message);

}  // namespace snake
