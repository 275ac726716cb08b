#pragma once

#include <string>
#include <vector>

#include "ui/board_view.h"
#include "ui/pace.h"
#include "ui/scene.h"

namespace snake {

// The window that shows a board's whole map with the panel beside it.
Size windowFor(Size board, bool wide);

// The classic board, or else the largest square one that fits, or else the smallest there is.
Size boardFor(Size window, bool wide);

inline std::string verdictOf(bool isWon) {
    return isWon ? "You win" : "Game over";
}

// What stands beside the map. Only the headline may be wider than `kWidth`.
struct Panel {
    static constexpr int kWidth = 16;
    static constexpr int kKeyWidth = 5;

    std::vector<std::string> headline{};
    std::string status{};
    std::string note{};
    std::optional<Seed> seed{};
    std::vector<std::string> keys{};  // besides those of every game
    std::vector<std::string> keysAtEnd{};
    int width = kWidth;
};

// A board with its panel, and the keys that every game has. The pace is the caller's, for it
// outlasts a restart.
class BoardScene : public Scene {
public:
    BoardScene(Pace& pace, const Preferences& preferences)
        : pace_(pace), preferences_(preferences) {}

    bool handle(Event event, Command command) override;
    std::optional<int> speed() const override;
    void draw(Frame& frame) override;

protected:
    virtual const Board& board() const = 0;
    virtual bool isOver() const = 0;
    // Returns the columns used.
    virtual int drawBoard(Frame& frame, Size room, BoardView::Style style) = 0;
    virtual Panel panel() const = 0;

    // Single steps and full speed, which a person who steers does not get.
    bool isForSpectators(Command command) const;
    std::string keyLine(Command command, std::string_view does) const;
    std::string steeringLine() const;
    std::vector<std::string> spectatorKeys() const;

    Pace& pace_;
    const Preferences& preferences_;
    BoardView view_;

private:
    void drawPanel(Frame& frame, const Panel& shown, int column) const;
};

}  // namespace snake
