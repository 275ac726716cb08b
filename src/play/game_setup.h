#pragma once

#include <optional>
#include <string>

#include "base/random.h"
#include "maze/algorithms.h"
#include "rules/board.h"

namespace snake {

// In moves a second.
inline constexpr int kClassicSpeed = 10;
inline constexpr int kTopSpeed = 100'000;

// Everything that is chosen before a game, by switches or in the menu.
struct GameSetup {
    std::optional<Size> size{};  // without one, the classic size
    bool wraps = false;
    std::string level{};              // a built-in level's name, or else
    std::string levelFile{};          // a file's name, and
    std::optional<Layout> drawing{};  // its picture, once that has been read
    std::optional<Seed> seed{};       // without one, each game gets a fresh one
    std::optional<int> speed{};
    const Algorithm* algorithm = &classicAlgorithm();  // that carves the maze level
    bool stages = false;                               // which bring their own boards

    bool hasLevel() const { return !level.empty() || !levelFile.empty(); }
    // A drawn level has a size of its own, and so have the stages.
    bool takesSize() const;

    // Throws a UsageError if no board can be made of it.
    void check() const;
    // Gives it a size, if it takes one and has none.
    void fitTo(Size board);

    Layout layoutFor(Seed gameSeed) const;
    // The same, except that a maze with room for two halves is symmetric.
    Layout duelLayoutFor(Seed gameSeed) const;
    // One word that tells apart games whose scores should not be compared.
    std::string rules() const;
};

}  // namespace snake
