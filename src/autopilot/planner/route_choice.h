#pragma once

#include "autopilot/planner/route_search.h"
#include "rules/game.h"

namespace snake {

// Chooses the route to each food, for a snake that lies on a tour of the streets.
class RouteChoice {
public:
    RouteChoice(const Board& board, const Circuit& circuit, const Weights& weights);

    const StreetMap& streets() const { return streets_; }

    // The food must lie on a stop, and the snake must not cover them all.
    Route routeToFood(const Game& game);

    // The stops of a tour that holds the snake, from its tail on.
    std::vector<Cell> tourAhead(const Game& game);

private:
    void laySnake(const Game& game);
    Route cheapest(std::vector<Route> routes);
    std::span<const Cell> snakeAfter(const Route& route);

    StreetMap streets_;
    BodyMarks body_;
    Evaluation evaluation_;
    RouteSearch search_;
    std::vector<Cell> track_;  // the body from tail to head, and then a route
};

}  // namespace snake
