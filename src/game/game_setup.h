#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "game/companion.h"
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
    // If it may have changed since. Throws a Failure.
    std::function<BoardSource()> readAgain{};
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
    bool sparesLastGame = false;  // It is played against that, and so must not replace it.
    bool isTrial = false;         // It enters no score, and is not kept.

    bool takesSize() const;
    bool accepts(Size board) const;
    // Gives it a size, if it takes one and has none.
    void fitTo(Size board);

    Layout layoutFor(Seed gameSeed) const;
    Size boardSize() const;
    Game newGame(Seed gameSeed, std::vector<std::string> players = {}) const;
    ScoreList scoreListAt(int slowestSpeed) const;
};

// What a request asks of a game with these rules. Throws a Failure if a file cannot be read.
GameSetup setupFor(const Request& request, std::shared_ptr<const Rules> rules, App& app);

}  // namespace snake
