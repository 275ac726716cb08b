#include "autopilot/planner/planner.h"

#include <utility>

namespace snake {

Planner::Planner(const Board& board, Circuit circuit) : boarding_(board, std::move(circuit)) {}

std::optional<Direction> Planner::chooseMove(const Game& game) {
    RouteChoice* const routes = choice(game);
    if (routes == nullptr) {
        return boarding_.chooseMove(game);
    }
    const Cell food = game.foodCell();
    if (game.length() == routes->streets().stopCount()) {
        return moveTo(food, game);
    }
    if (movesMade_ == route_.size()) {
        route_ = routes->routeToFood(game);
        route_.back() = food;  // which may be a spare
        movesMade_ = 0;
    }
    return moveTo(route_[movesMade_++], game);
}

// The streets are laid only now, for they run the way that the snake has boarded.
RouteChoice* Planner::choice(const Game& game) {
    if (!choice_ && boarding_.board(game)) {
        choice_.emplace(game.board(), boarding_.circuit());
    }
    return choice_ ? &*choice_ : nullptr;
}

}  // namespace snake
