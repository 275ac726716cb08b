#pragma once

#include <optional>
#include <string>

#include "base/random.h"
#include "duel/search/opponent.h"
#include "maze/algorithms.h"
#include "play/live_game.h"
#include "rules/board.h"

namespace snake {

// Everything that is chosen before a game, by switches or in the menu.
struct GameSetup {
    GameKind kind = GameKind::solo;
    std::optional<Size> size{};  // without one, the classic size
    bool wraps = false;
    std::string level{};              // a built-in level's name, or else
    std::string levelFile{};          // a file's name, and
    std::optional<Layout> drawing{};  // its picture, once that has been read
    std::optional<Seed> seed{};       // without one, each game gets a fresh one
    std::optional<int> speed{};
    const Algorithm* algorithm = &classicAlgorithm();  // that carves the maze level
    Course course{};                                   // of stages
    Both<const OpponentKind*> opponents{};  // of a duel: null where the computer does not steer

    bool hasLevel() const { return !level.empty() || !levelFile.empty(); }
    // Whether its games enter the best scores.
    bool isScored() const { return kind != GameKind::duel && course.firstStage == 1; }
    // A drawn level has a size of its own, and so have the stages.
    bool takesSize() const;

    // Throws a UsageError if no board can be made of it.
    void check() const;
    bool accepts(Size board) const;
    // Gives it a size, if it takes one and has none.
    void fitTo(Size board);

    Layout layoutFor(Seed gameSeed) const;
    std::unique_ptr<LiveGame> newGame(Seed gameSeed) const;
    // One word that tells apart games whose scores should not be compared.
    std::string rules() const;
};

}  // namespace snake
