#include "autopilot/planner/planner.h"

#include <utility>

namespace snake {

Planner::Planner(const Board& board, Circuit circuit, const Weights& weights)
    : follower_(board, std::move(circuit)), weights_(weights) {}

std::optional<Direction> Planner::chooseMove(const Game& game) {
    return plan(game) ? moveTo(route_[movesMade_++], game) : follower_.chooseMove(game);
}

std::vector<Cell> Planner::plannedRoute(const Game& game) {
    return plan(game)
               ? Route(route_.begin() + static_cast<std::ptrdiff_t>(movesMade_), route_.end())
               : follower_.plannedRoute(game);
}

// False if there is nothing to plan: the snake has yet to board the circuit, or already fills it.
bool Planner::plan(const Game& game) {
    RouteChoice* const routes = choice(game);
    if (routes == nullptr || game.length() == routes->streets().stopCount()) {
        return false;
    }
    if (movesMade_ == route_.size()) {
        route_ = routes->routeToFood(game);
        route_.back() = game.foodCell();  // which may be a spare
        movesMade_ = 0;
    }
    return true;
}

// The streets are laid only now, for they run the way that the snake has boarded.
RouteChoice* Planner::choice(const Game& game) {
    if (!choice_ && follower_.tryToBoard(game)) {
        choice_.emplace(game.board(), follower_.circuit(), weights_);
    }
    return choice_ ? &*choice_ : nullptr;
}

}  // namespace snake
