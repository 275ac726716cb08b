#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "game/game.h"

namespace snake {

// Gives a game a board with walls in it.
struct BoardSource {
    std::string name;                   // one word, for the scores
    std::string file{};                 // if it was read from one
    std::string title{};                // printable
    std::optional<int> smallestSide{};  // nothing if it has a size of its own
    std::string keptLines{};            // for its feature's `readKeptLines`
    std::function<Layout(const GameSetup& setup, Seed seed)> make{};
    // Set if its file may change between games. Throws a Failure.
    std::function<BoardSource()> readAgain{};
};

// Goes along with a person's game and changes nothing in it, as a ghost does. It fits only one
// board, seed and speed, so a set-up that has one does not follow the settings.
class Companion : public Interface {
public:
    // For each frame. What it adds to the picture lasts until the next call.
    virtual void addTo(Picture& picture, Panel& panel, const Game& game) = 0;
    // At the end of each round. `speed` is the slowest at which the game has moved.
    virtual void addTo(Card& card, const Game& game, const Facts& facts, int speed) = 0;
    // The name under which Continue lists the game.
    virtual std::string label(const std::string& ofGame) const = 0;
    // For its feature's `readKeptLines`, or empty if the game must go on without it. This is called
    // on another thread.
    virtual std::string keptLines() const = 0;
    // Whether it was made from the file of the last game, which play must then not replace.
    virtual bool isFromLastGame() const = 0;
};

// Everything that is chosen before a game, by switches or in the menu.
struct GameSetup {
    std::shared_ptr<const Rules> rules;
    std::optional<Size> size{};  // without one, the classic size
    bool wraps = false;
    std::optional<BoardSource> walls{};
    std::optional<Seed> seed{};  // without one, each game gets a fresh one
    std::optional<int> speed{};
    std::string_view note{};  // for the panel, until the first game starts
    Modifiers modifiers{};
    std::shared_ptr<Companion> companion{};
    bool isTrial = false;  // It enters no score, and is not kept.

    bool replacesLastGame() const { return !companion || !companion->isFromLastGame(); }
    bool takesSize() const;
    bool accepts(Size board) const;
    // Gives it a size, if it takes one and has none.
    void fitTo(Size board);
    void fitToWindow(App& app);

    Layout layoutFor(Seed gameSeed) const;
    Size boardSize() const;
    Game newGame(Seed gameSeed, std::vector<std::string> players = {}) const;
    ScoreList scoreListAt(int slowestSpeed) const;
};

// What a request asks of a game with these rules. Throws a Failure if a file cannot be read.
GameSetup setupFor(const Request& request, std::shared_ptr<const Rules> rules, App& app);

}  // namespace snake
