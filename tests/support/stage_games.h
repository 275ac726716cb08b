// How a game of stages stands, as its panel shows it.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "shell/settings.h"
#include "support/games.h"

namespace snake {

// The stage's number, its name, the bar of food, and the lives.
inline std::vector<std::string> stageTitle(const Game& game) {
    Panel panel;
    game.rules().fillPanel(panel, game, {});
    return panel.title;
}

inline int stageNumberOf(const Game& game) {
    const std::string line = stageTitle(game).at(0);
    return std::stoi(line.substr(line.find(' ')));
}

inline int eatenInStage(const Game& game) {
    return static_cast<int>(std::ranges::count(stageTitle(game).at(2), '='));
}

inline int livesOf(const Game& game) {
    const std::string line = stageTitle(game).at(3);
    return std::stoi(line.substr(line.find(' ')));
}

// Null if there is none.
inline const Item* bonusOf(const Game& game) {
    return game.round().find(Item::Kind::bonus);
}

inline Duration timeOfMove(const Game& game) {
    return Duration(std::chrono::seconds(1)) / game.rules().speedFor(kClassicSpeed);
}

inline void pilotToBonusOf(Game& game, int stage) {
    pilotUntil(game, [&] { return bonusOf(game) != nullptr && stageNumberOf(game) == stage; });
}

}  // namespace snake
