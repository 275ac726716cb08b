#include "autopilot/planner/planner.h"

#include <algorithm>
#include <gsl/assert>
#include <utility>

namespace snake {

Planner::Planner(const Board& board)
    : streets_(board),
      body_(streets_),
      evaluation_(streets_),
      search_(streets_, body_, evaluation_) {}

std::optional<Direction> Planner::chooseMove(const Game& game) {
    if (game.length() == streets_.stopCount()) {
        return streets_.moveTo(kNoMark, game);
    }
    if (movesMade_ == route_.size()) {
        route_ = plan(game);
        movesMade_ = 0;
    }
    return streets_.moveTo(route_[movesMade_++], game);
}

Route Planner::plan(const Game& game) {
    track_.resize(game.body().size());
    std::transform(game.body().rbegin(), game.body().rend(), track_.begin(),
                   [&](Cell cell) { return streets_.stopAt(cell); });
    body_.lay(track_);
    evaluation_.setLength(game.length() + 1);

    const Cell food = streets_.stopAt(game.foodCell());
    std::vector<Route> routes = search_.run(food, RouteSearch::Loops::allowed);
    if (routes.empty()) {
        routes = search_.run(food, RouteSearch::Loops::forbidden);
    }
    Ensures(!routes.empty());
    return cheapest(std::move(routes));
}

// The outlook is costly to measure, so only the routes that are best without it get one.
Route Planner::cheapest(std::vector<Route> routes) {
    std::vector<std::pair<Cost, std::size_t>> ranking(routes.size());
    for (std::size_t at = 0; at < routes.size(); ++at) {
        ranking[at] = {evaluation_.ofMoves(static_cast<int>(routes[at].size())) +
                           evaluation_.ofLanes(snakeAfter(routes[at])),
                       at};
    }
    std::ranges::sort(ranking);
    const auto affordable = static_cast<std::size_t>(tuning::kOutlookBudget / streets_.stopCount());
    if (std::min(affordable, ranking.size()) > 1) {
        ranking.resize(std::min(affordable, ranking.size()));
        for (auto& [cost, at] : ranking) {
            cost += evaluation_.ofOutlook(snakeAfter(routes[at]));
        }
    }
    return std::move(routes[std::ranges::min(ranking).second]);
}

std::span<const Cell> Planner::snakeAfter(const Route& route) {
    const auto length = static_cast<std::size_t>(body_.length());
    track_.resize(length);
    track_.insert(track_.end(), route.begin(), route.end());
    return std::span(track_).last(length + 1);
}

}  // namespace snake
