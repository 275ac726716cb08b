#pragma once

#include <string>
#include <vector>

#include "bot/bot_player.h"
#include "ui/bot_wait.h"
#include "ui/game_scene.h"

namespace snake {

// A bot's game. While the bot thinks the snake stands still, and the keys still answer.
class BotScene final : public GameScene {
public:
    BotScene(SoloGame solo, Host& host, const BotCommand& command, Pace& pace,
             const Preferences& preferences)
        : GameScene(std::move(solo), pace, preferences), player_(host, command) {}

    std::optional<int> speed() const override;
    void step() override;
    void draw(Frame& frame) override;

    // What the bot's author should know about a game that it has not won. Often empty.
    std::vector<std::string> message() const;

private:
    Player& player() override { return player_; }
    Panel panel() const override;

    BotPlayer player_;
    BotWait wait_;
};

}  // namespace snake
