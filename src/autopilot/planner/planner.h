#pragma once

#include "autopilot/cycle_pilot.h"
#include "autopilot/planner/route_search.h"
#include "rules/round.h"

namespace snake {

// Chooses the route to each food, for a snake that lies on a tour of the streets.
class RouteChoice {
public:
    RouteChoice(const Board& board, const Circuit& circuit, const Weights& weights);

    const StreetMap& streets() const { return streets_; }

    // The stops on which foods lie, or on their spares.
    std::vector<Cell> foodStops(const Round& round) const;
    // There must be such a stop, and the snake must not cover all stops.
    Route routeToFood(const Round& round);

    // The stops of a tour that holds the snake, from its tail on.
    std::vector<Cell> tourAhead(const Round& round);

private:
    void markSnake(const Round& round);
    Route cheapest(std::vector<Route> routes, std::span<const Cell> foods);
    std::span<const Cell> snakeAfter(const Route& route);

    StreetMap streets_;
    BodyMarks body_;
    Evaluation evaluation_;
    RouteSearch search_;
    std::vector<Cell> bodyThenRoute_;  // from the tail on
};

// Fills the board in few moves, and plans once for each meal. It never loses on a circuit for which
// isSureToWin holds. Read:
//   street_map.h           the one-way streets that it keeps to
//   safety.h               the rule that keeps it on a tour of the whole board
//   torus_rings.h          the same rule, with open edges
//   route_search.h         how it finds routes to the food
//   evaluation.h           how it chooses among them, with the numbers of tuning.h
//   street_design.cpp      how it lays good streets among walls
//   rerouting_planner.cpp  what it does on a level with no tour
class Planner final : public Pilot {
public:
    Planner(const Board& board, Circuit circuit, const Weights& weights = kWeights);

    // A food must lie on the circuit, or on a spare.
    std::optional<Direction> chooseMove(const Round& round) override;
    std::vector<Cell> plannedRoute(const Round& round) override;
    const StreetMap* streets() const override { return choice_ ? &choice_->streets() : nullptr; }

    // Null until the snake has joined the circuit.
    RouteChoice* choice(const Round& round);

private:
    bool plan(const Round& round);

    CyclePilot follower_;
    Weights weights_;
    std::optional<RouteChoice> choice_;
    Route route_;
    std::size_t movesMade_ = 0;
};

// For a level without a tour. The circuit may be empty.
std::unique_ptr<Pilot> newReroutingPlanner(const Board& board, Circuit circuit);

}  // namespace snake
