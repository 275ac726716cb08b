#pragma once

#include "autopilot/pilot.h"
#include "autopilot/planner/route_search.h"

namespace snake {

// Never loses on an open board, and fills it in few moves. It plans once for each food. Read:
//   street_map.h    the one-way streets that it keeps to
//   safety.h        the rule that keeps it on a tour of the whole board
//   route_search.h  how it finds routes to the food
//   evaluation.h    how it chooses among them, with the constants of tuning.h
class Planner final : public Pilot {
public:
    explicit Planner(const Board& board);

    std::optional<Direction> chooseMove(const Game& game) override;

private:
    Route plan(const Game& game);
    Route cheapest(std::vector<Route> routes);
    std::span<const Cell> snakeAfter(const Route& route);

    StreetMap streets_;
    BodyMarks body_;
    Evaluation evaluation_;
    RouteSearch search_;
    std::vector<Cell> track_;  // the body from tail to head, and then a route
    Route route_;
    std::size_t movesMade_ = 0;
};

}  // namespace snake
