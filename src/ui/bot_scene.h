#pragma once

#include <string>
#include <vector>

#include "bot/bot_player.h"
#include "ui/game_scene.h"

namespace snake {

// A scene waits for a bot by sleeping on its pipes, and goes back to the loop for keys this often.
inline constexpr int kLooksASecond = 40;
inline constexpr Clock::duration kOneLook = std::chrono::milliseconds(1000 / kLooksASecond);

// Writes a message across the foot of the frame, as much as leaves the panel's status in view.
void drawBotMessage(Frame& frame, const std::vector<std::string>& message);

// A bot's game. While the bot thinks the snake stands still, and the keys still answer.
class BotScene final : public GameScene {
public:
    BotScene(Round round, Host& host, const BotCommand& command, Pace& pace,
             const Preferences& preferences)
        : GameScene(std::move(round), pace, preferences), player_(host, command) {}

    bool handle(Event event, Command command) override;
    std::optional<int> speed() const override;
    void step() override;
    void draw(Frame& frame) override;

    // What the bot's author should know about a game that it has not won. Often empty.
    std::vector<std::string> message() const;

private:
    Player& player() override { return player_; }
    Panel panel() const override;

    BotPlayer player_;
    int looks_ = 0;           // for the move that is due
    bool wantsMove_ = false;  // in spite of the pause
};

}  // namespace snake
