// Ways to set up a duel in tests, and to read how it stands.
#pragma once

#include <memory>
#include <string>

#include "support/games.h"

namespace snake {

// The test places the snakes, and lays the food.
inline Game placedDuel(const SharedBoard& board, const Both<Placing>& starts) {
    return Game({.rules = std::make_shared<DuelRules>(),
                 .board = board,
                 .players = {"first", "second"},
                 .starts = {starts.begin(), starts.end()}},
                FoodSource::recording);
}

inline void layAt(Game& game, Point point) {
    game.layFood(game.board().cellAt(point));
}

inline Both<int> winsIn(const Game& duel) {
    Panel panel;
    duel.rules().fillPanel(panel, duel, {});
    return {panel.rivals.at(kFirst).wins, panel.rivals.at(kSecond).wins};
}

// Why its round has ended, such as "Both crashed".
inline std::string endOf(const Game& duel) {
    return duel.rules().verdict(duel, {}).cause;
}

}  // namespace snake
