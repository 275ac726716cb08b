#include "ui/bot_scene.h"

#include <algorithm>

namespace snake {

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

bool BotScene::handle(Event event, Command command) {
    wantsMove_ = wantsMove_ || command == Command::singleStep;
    return GameScene::handle(event, command);
}

std::optional<int> BotScene::speed() const {
    const bool isWaiting =
        round_.isOver() ? !player_.bot().isGone() : looks_ > 0 && (wantsMove_ || !pace_.isPaused());
    return isWaiting ? kLooksASecond : GameScene::speed();
}

void BotScene::step() {
    if (round_.isOver()) {
        player_.bot().dismiss(kOneLook);
    } else if (player_.getReady(game(), kOneLook)) {
        looks_ = 0;
        wantsMove_ = false;
        GameScene::step();
    } else {
        looks_ = std::min(looks_ + 1, kLooksASecond);
    }
}

void BotScene::draw(Frame& frame) {
    GameScene::draw(frame);
    // After a crash the board says more than the bot's notes, so nothing covers it.
    if (const std::optional<Forfeit> forfeit = player_.forfeit()) {
        drawBotMessage(frame, forfeit->message);
    }
}

std::vector<std::string> BotScene::message() const {
    if (const std::optional<Forfeit> forfeit = player_.forfeit()) {
        return forfeit->message;
    }
    std::vector<std::string> message;
    if (round_.isOver() && !round_.isWon()) {
        message = player_.bot().lastWords();
    }
    if (!message.empty()) {
        message.insert(message.begin(),
                       game().crashed() ? "the bot crashed the snake." : "the bot has stalled.");
    }
    return message;
}

Panel BotScene::panel() const {
    Panel panel = spectatorPanel("Pilot: bot");
    if (const std::optional<Forfeit> forfeit = player_.forfeit()) {
        panel.status = "Game over";
        panel.note = "Fault: " + std::string(forfeit->cause);
    } else if (round_.isOver() && player_.resultOf(round_) == Contestant::Result::stalled) {
        panel.status = "Stalled";
        panel.note = "It does not eat";
    } else if (looks_ == kLooksASecond) {
        panel.status = "Bot is thinking";
    }
    return panel;
}

}  // namespace snake
