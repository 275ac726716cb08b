#include "autopilot/planner/planner.h"

#include <algorithm>
#include <gsl/assert>
#include <utility>

namespace snake {

Planner::Planner(const Board& board, Circuit circuit, const Weights& weights)
    : follower_(board, std::move(circuit)), weights_(weights) {}

std::optional<Direction> Planner::chooseMove(const Round& round) {
    return plan(round) ? moveTo(route_[movesMade_++], round) : follower_.chooseMove(round);
}

std::vector<Cell> Planner::plannedRoute(const Round& round) {
    return plan(round)
               ? Route(route_.begin() + static_cast<std::ptrdiff_t>(movesMade_), route_.end())
               : follower_.plannedRoute(round);
}

// False if there is nothing to plan: the snake has yet to join the circuit, or already fills it.
bool Planner::plan(const Round& round) {
    RouteChoice* const routes = choice(round);
    if (routes == nullptr || round.snake().length() == routes->streets().stopCount()) {
        return false;
    }
    if (movesMade_ == route_.size()) {
        route_ = routes->routeToFood(round);
        route_.back() = follower_.foodOrCell(route_.back(), round);
        movesMade_ = 0;
    }
    return true;
}

// The streets are laid only now, for they run in the snake's direction round the circuit.
RouteChoice* Planner::choice(const Round& round) {
    if (!choice_ && follower_.tryToJoin(round)) {
        choice_.emplace(round.board(), follower_.circuit(), weights_);
    }
    return choice_ ? &*choice_ : nullptr;
}

RouteChoice::RouteChoice(const Board& board, const Circuit& circuit, const Weights& weights)
    : streets_(board, circuit),
      body_(streets_),
      evaluation_(streets_, weights),
      search_(streets_, body_, evaluation_) {}

std::vector<Cell> RouteChoice::foodStops(const Round& round) const {
    std::vector<Cell> stops;
    for (const Item& item : round.items()) {
        if (const Cell stop = streets_.stopAt(item.cell); stop != kNoMark) {
            stops.push_back(stop);
        }
    }
    return stops;
}

Route RouteChoice::routeToFood(const Round& round) {
    markSnake(round);
    evaluation_.setLength(round.snake().length() + 1);

    const std::vector<Cell> foods = foodStops(round);
    std::vector<Route> routes = search_.run(foods, RouteSearch::Rings::allowed);
    if (routes.empty()) {
        routes = search_.run(foods, RouteSearch::Rings::forbidden);
    }
    Ensures(!routes.empty());
    return cheapest(std::move(routes), foods);
}

// Grows a copy of the snake, never cutting a cell off, until it covers every stop.
std::vector<Cell> RouteChoice::tourAhead(const Round& round) {
    markSnake(round);
    std::vector<Cell> tour = bodyThenRoute_;
    BodyMarks walked = body_;
    while (walked.length() < streets_.stopCount()) {
        const StreetMap::Stop& stop = streets_[walked.head()];
        const bool mayStay = stop.partner == kNoMark ||
                             (walked.life(stop.exits[0].to) == 0 && walked.cutLife(0) == 0);
        tour.push_back(stop.exits[mayStay ? 0 : 1].to);
        walked.grow(tour.back());
    }
    return tour;
}

void RouteChoice::markSnake(const Round& round) {
    bodyThenRoute_.resize(round.snake().body().size());
    std::transform(round.snake().body().rbegin(), round.snake().body().rend(),
                   bodyThenRoute_.begin(), [&](Cell cell) { return streets_.stopAt(cell); });
    body_.lay(bodyThenRoute_);
}

// The outlook is costly to measure, so only the routes that are best without it get one.
Route RouteChoice::cheapest(std::vector<Route> routes, std::span<const Cell> foods) {
    std::vector<std::pair<Cost, std::size_t>> ranking(routes.size());
    for (std::size_t at = 0; at < routes.size(); ++at) {
        ranking[at] = {evaluation_.ofMoves(static_cast<int>(routes[at].size())) +
                           evaluation_.ofLanes(snakeAfter(routes[at])),
                       at};
    }
    std::ranges::sort(ranking);
    const auto affordable = static_cast<std::size_t>(
        std::min(tuning::kOutlookBudget / streets_.stopCount(), tuning::kMostOutlooks));
    if (std::min(affordable, ranking.size()) > 1) {
        ranking.resize(std::min(affordable, ranking.size()));
        for (auto& [cost, at] : ranking) {
            std::vector<Cell> foodsLeft(foods.begin(), foods.end());
            std::erase(foodsLeft, routes[at].back());
            cost += evaluation_.ofOutlook(snakeAfter(routes[at]), foodsLeft);
        }
    }
    return std::move(routes[std::ranges::min(ranking).second]);
}

std::span<const Cell> RouteChoice::snakeAfter(const Route& route) {
    const auto length = static_cast<std::size_t>(body_.length());
    bodyThenRoute_.resize(length);
    bodyThenRoute_.insert(bodyThenRoute_.end(), route.begin(), route.end());
    return std::span(bodyThenRoute_).last(length + 1);
}

}  // namespace snake
