#include "ui/bot_scene.h"

namespace snake {

std::optional<int> BotScene::speed() const {
    const bool isWaiting = solo_.isOver() ? !player_.bot().isGone() : wait_.goesOn(pace_);
    return isWaiting ? BotWait::kLooksASecond : GameScene::speed();
}

void BotScene::step() {
    if (solo_.isOver()) {
        player_.bot().dismiss(BotWait::kOneLook);
        return;
    }
    const bool isAnswered = player_.getReady(game(), BotWait::kOneLook);
    wait_.noteLook(isAnswered, pace_);
    if (isAnswered) {
        GameScene::step();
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
    if (!solo_.isOver() || solo_.isWon()) {
        return {};
    }
    return player_.bot().notesOnLoss(game().crashed());
}

Panel BotScene::panel() const {
    Panel panel = spectatorPanel("Pilot: bot");
    if (const std::optional<Forfeit> forfeit = player_.forfeit()) {
        panel.status = "Game over";
        panel.note = "Fault: " + std::string(forfeit->cause);
    } else if (solo_.isOver() && player_.resultOf(solo_) == Contestant::Result::stalled) {
        panel.status = "Stalled";
        panel.note = "It does not eat";
    } else if (wait_.isLong()) {
        panel.status = "Bot is thinking";
    }
    return panel;
}

}  // namespace snake
