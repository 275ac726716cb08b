#pragma once

#include "autopilot/cycle_pilot.h"
#include "autopilot/planner/route_choice.h"

namespace snake {

// Never loses on a board with a tour, and fills it in few moves. It plans once for each food. Read:
//   street_map.h     the one-way streets that it keeps to
//   safety.h         the rule that keeps it on a tour of the whole board
//   route_search.h   how it finds routes to the food
//   evaluation.h     how it chooses among them, with the numbers of weights.h
//   street_design.h  how it lays good streets among walls
class Planner final : public Pilot {
public:
    Planner(const Board& board, Circuit circuit, const Weights& weights = kWeights);

    // The food must lie on the circuit, or on a spare.
    std::optional<Direction> chooseMove(const Game& game) override;
    std::vector<Cell> plannedRoute(const Game& game) override;
    const StreetMap* streets() const override { return choice_ ? &choice_->streets() : nullptr; }

    // Nothing until the snake has boarded the circuit.
    RouteChoice* choice(const Game& game);

private:
    bool plan(const Game& game);

    CyclePilot follower_;
    Weights weights_;
    std::optional<RouteChoice> choice_;
    Route route_;
    std::size_t movesMade_ = 0;
};

}  // namespace snake
