#include "autopilot/planner/route_search.h"

#include <algorithm>
#include <utility>

#include "autopilot/planner/safety.h"

namespace snake {

RouteSearch::RouteSearch(const StreetMap& streets, const BodyMarks& body,
                         const Evaluation& evaluation)
    : streets_(streets),
      body_(body),
      evaluation_(evaluation),
      width_(static_cast<std::size_t>(
          std::clamp(tuning::kRouteBudget / streets.stopCount(), 1, streets.stopCount()))),
      fromHead_(streets),
      toFood_(streets),
      shootAt_(streets.cellCount()),
      tipMarks_(width_),
      shootMarks_(width_) {}

std::vector<Route> RouteSearch::run(Cell food, Loops loops) {
    start(food, loops);
    std::vector<Route> routes;
    for (int move = 1; move <= lastMove_ && !tips_.empty(); ++move) {
        if (routes.empty() && move > arrival_ + slack_) {
            expectArrival(move + move / tuning::kLateArrivalDivisor);
        }
        growShoots(move);
        const int fed = shootAt_[food];
        for (const Tip& shoot : shoots_) {
            shootAt_[shoot.cell] = 0;
        }
        if (fed != 0) {
            if (routes.empty()) {
                expectArrival(move);
                lastMove_ = move + slack_;
            }
            const auto shoot = shoots_.begin() + fed - 1;
            routes.push_back(routeTo(*shoot));
            shoots_.erase(shoot);
        }
        dropWorstShoots(move);
        adoptShoots();
    }
    return routes;
}

void RouteSearch::start(Cell food, Loops loops) {
    food_ = food;
    loops_ = loops;
    slack_ = evaluation_.slack();
    lastMove_ = kNever;
    const int longestTrip = streets_.stopCount() - body_.length();
    expectArrival(fromHead_.measure(body_, MovesFromHead::WaitFor::cells, longestTrip, food));
    steps_.assign(1, {body_.head(), 0});
    tips_.assign(1, {.cell = body_.head()});
    tipMarks_.front().reset(streets_);
}

void RouteSearch::expectArrival(int move) {
    arrival_ = move;
    toFood_.measure(body_, food_, arrival_ + slack_);
}

void RouteSearch::growShoots(int move) {
    // The meal may come anywhere within the slack, so judge by the middle of it.
    const int arrival = std::max(arrival_, move) + slack_ / 2;
    const int longestWait = loops_ == Loops::allowed ? std::min(lastMove_, arrival + slack_) : move;
    shoots_.clear();
    for (std::size_t parent = 0; parent < tips_.size(); ++parent) {
        const Tip& tip = tips_[parent];
        const RouteMarks& route = tipMarks_[parent];
        const StreetMap::Stop& stop = streets_[tip.cell];
        const Cost cost = tip.cost + evaluation_.ofLeaving(tip.cell, move, arrival, body_, route);
        for (const StreetMap::Exit exit : stop.exits) {
            if (!isOpenOnMove(move, exit.to, body_, route) ||
                move + toFood_.from(exit.to) > lastMove_) {
                continue;
            }
            const int meal = std::max(tip.earliestMeal, earliestMeal(parent, exit, move));
            if (meal <= (exit.to == food_ ? move : longestWait)) {
                offer({exit.to, tip.step, static_cast<int>(parent), meal, cost,
                       cost + evaluation_.ofMoves(std::max(meal - arrival, 0))});
            }
        }
    }
}

inline int RouteSearch::earliestMeal(std::size_t tip, StreetMap::Exit exit, int move) const {
    const StreetMap::Stop& stop = streets_[tips_[tip].cell];
    if (move <= body_.length() || loops_ == Loops::forbidden || !tipMarks_[tip].has(exit.enters)) {
        return earliestSafeMeal(stop, exit, body_, tipMarks_[tip]);
    }
    // The route is longer than the snake, so the tail has left some of its marks.
    const auto cellsBack = [this, at = tips_[tip].step]() mutable {
        const Step step = steps_[static_cast<std::size_t>(at)];
        at = step.before;
        return step.cell;
    };
    return closesLoop(streets_, stop, exit, body_.length(), cellsBack) ? kNever : 0;
}

inline void RouteSearch::offer(const Tip& shoot) {
    int& place = shootAt_[shoot.cell];
    if (place == 0) {
        shoots_.push_back(shoot);
        place = static_cast<int>(shoots_.size());
    } else if (Tip& rival = shoots_[static_cast<std::size_t>(place - 1)]; shoot.rank < rival.rank) {
        rival = shoot;
    }
}

void RouteSearch::dropWorstShoots(int move) {
    const std::size_t width = std::ssize(steps_) < tuning::kStepBudget ? width_ : 1;
    if (shoots_.size() <= width) {
        return;
    }
    for (Tip& shoot : shoots_) {
        const int toGo = std::max(toFood_.from(shoot.cell), shoot.earliestMeal - move);
        shoot.rank = shoot.cost + evaluation_.ofHundredths(tuning::kMoveToGoCost) * toGo;
    }
    // The cell breaks ties, so that every standard library sorts alike.
    std::ranges::sort(shoots_, {}, [](const Tip& tip) { return std::pair(tip.rank, tip.cell); });
    shoots_.resize(width);
}

void RouteSearch::adoptShoots() {
    shootsOf_.assign(tips_.size(), 0);
    for (const Tip& shoot : shoots_) {
        ++shootsOf_[static_cast<std::size_t>(shoot.parent)];
    }
    for (std::size_t at = 0; at < shoots_.size(); ++at) {
        Tip& shoot = shoots_[at];
        const auto parent = static_cast<std::size_t>(shoot.parent);
        // A tip's last shoot takes its marks, and only the others copy them.
        if (--shootsOf_[parent] == 0) {
            std::swap(shootMarks_[at], tipMarks_[parent]);
        } else {
            shootMarks_[at] = tipMarks_[parent];
        }
        shootMarks_[at].enter(shoot.cell, streets_[shoot.cell]);
        steps_.push_back({shoot.cell, std::exchange(shoot.step, static_cast<int>(steps_.size()))});
    }
    std::swap(tips_, shoots_);
    std::swap(tipMarks_, shootMarks_);
}

Route RouteSearch::routeTo(const Tip& shoot) const {
    Route route{shoot.cell};
    for (int at = shoot.step; at != 0;) {
        const Step step = steps_[static_cast<std::size_t>(at)];
        route.push_back(step.cell);
        at = step.before;
    }
    std::ranges::reverse(route);
    return route;
}

}  // namespace snake
