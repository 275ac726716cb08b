#pragma once

#include <string>
#include <vector>

#include "game/round.h"
#include "ui/board_view.h"
#include "ui/pace.h"
#include "ui/scene.h"

namespace snake {

// The window that shows a board's whole map with the panel beside it.
Size windowFor(Size board, bool wide);

// The classic board, or else the largest square one that fits, or else the smallest there is.
Size boardFor(Size window, bool wide);

// What stands beside the map. Only the headline may be wider than `kWidth`.
struct Panel {
    static constexpr int kWidth = 16;

    std::vector<std::string> headline{};
    std::string status{};
    std::string note{};
    std::optional<Seed> seed{};
    std::vector<std::string> keys{};  // besides those of every game
    std::vector<std::string> keysAtEnd{};
    int width = kWidth;
};

// One round with its panel, whoever steers. The pace is the caller's, for it outlasts a restart.
class GameScene : public Scene {
public:
    GameScene(Round round, Pace& pace, const Preferences& preferences)
        : round_(std::move(round)), pace_(pace), preferences_(preferences) {}

    bool handle(Event event, Command command) override;
    std::optional<int> speed() const override;
    void step() override { round_.askAndStep(player()); }
    void draw(Frame& frame) override;

    const Round& round() const { return round_; }
    const Game& game() const { return round_.game(); }

protected:
    virtual Player& player() = 0;
    virtual Panel panel() const = 0;

    std::string verdict() const { return round_.isWon() ? "You win" : "Game over"; }
    Panel spectatorPanel(const std::string& title) const;
    std::string keyLine(Command command, std::string_view does) const;

    Round round_;
    Pace& pace_;
    const Preferences& preferences_;
    BoardView view_;

private:
    void drawPanel(Frame& frame, const Panel& shown, int column) const;
};

}  // namespace snake
