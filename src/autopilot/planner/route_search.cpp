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
      childAt_(streets.cellCount()),
      beamMarks_(width_),
      childMarks_(width_),
      beamRings_(streets.isTorus() ? width_ : 0),
      childRings_(beamRings_) {}

std::vector<Route> RouteSearch::run(std::span<const Cell> foods, Rings rings) {
    start(foods, rings);
    std::vector<Route> routes;
    for (int move = 1; move <= lastMove_ && !beam_.empty(); ++move) {
        if (routes.empty() && move > arrival_ + slack_) {
            expectArrival(move + move / tuning::kLateArrivalDivisor);
        }
        expandBeam(move);
        for (const Cell food : foods) {
            if (const int place = std::exchange(childAt_[food], 0); place != 0) {
                routes.push_back(routeTo(children_[static_cast<std::size_t>(place - 1)]));
            }
        }
        if (!routes.empty() && lastMove_ == kNever) {
            expectArrival(move);
            lastMove_ = move + slack_;
        }
        // Those on foods have just been crossed off.
        std::erase_if(children_, [&](const BeamNode& child) { return childAt_[child.cell] == 0; });
        for (const BeamNode& child : children_) {
            childAt_[child.cell] = 0;
        }
        pruneChildren(move);
        advanceBeam();
    }
    return routes;
}

void RouteSearch::start(std::span<const Cell> foods, Rings rings) {
    foods_ = foods;
    rings_ = rings;
    slack_ = evaluation_.slack();
    lastMove_ = kNever;
    const int longestTrip = streets_.stopCount() - body_.length();
    expectArrival(fromHead_.measure(body_, MovesFromHead::WaitFor::cells, longestTrip, foods));
    steps_.assign(1, {body_.head(), 0});
    beam_.assign(1, {.cell = body_.head()});
    beamMarks_.front().reset(streets_);
    if (streets_.isTorus()) {
        beamRings_.front() = body_.rings();
    }
}

void RouteSearch::expectArrival(int move) {
    arrival_ = move;
    toFood_.measure(body_, foods_, arrival_ + slack_);
}

void RouteSearch::expandBeam(int move) {
    // The meal may come up to `slack_` moves after the first arrival, so assume half of that.
    const int arrival = std::max(arrival_, move) + slack_ / 2;
    const int longestWait = rings_ == Rings::allowed ? std::min(lastMove_, arrival + slack_) : move;
    children_.clear();
    for (std::size_t parent = 0; parent < beam_.size(); ++parent) {
        const BeamNode& node = beam_[parent];
        const RouteMarks& route = beamMarks_[parent];
        const StreetMap::Stop& stop = streets_[node.cell];
        const Cost cost = node.cost + evaluation_.ofLeaving(node.cell, move, arrival, body_, route);
        for (const StreetMap::Exit exit : stop.exits) {
            if (!isOpenOnMove(move, exit.to, body_, route) ||
                move + toFood_.from(exit.to) > lastMove_) {
                continue;
            }
            const int meal = std::max(node.earliestMeal, streets_.isTorus()
                                                             ? earliestMealOnTorus(parent, exit.to)
                                                             : earliestMeal(parent, exit, move));
            if (meal <= move || (meal <= longestWait && !isFood(exit.to))) {
                keepIfBestOnItsCell({exit.to, node.step, static_cast<int>(parent), meal, cost,
                                     cost + evaluation_.ofMoves(std::max(meal - arrival, 0))});
            }
        }
    }
}

int RouteSearch::earliestMealOnTorus(std::size_t node, Cell to) const {
    const Cell from = beam_[node].cell;
    const int life =
        streets_[from].partner == kNoMark
            ? 0
            : beamRings_[node].cutLife(linkOfRoute(streets_, from, to, body_, beamMarks_[node]));
    return life == kNever ? kNever : life + 1;
}

inline int RouteSearch::earliestMeal(std::size_t node, StreetMap::Exit exit, int move) const {
    const StreetMap::Stop& stop = streets_[beam_[node].cell];
    if (move <= body_.length() || rings_ == Rings::forbidden ||
        !beamMarks_[node].has(exit.enters)) {
        return earliestSafeMeal(stop, exit, body_, beamMarks_[node]);
    }
    // The route is longer than the snake, so the tail has left some of its marks.
    const auto cellsBack = [this, at = beam_[node].step]() mutable {
        const Step step = steps_[static_cast<std::size_t>(at)];
        at = step.before;
        return step.cell;
    };
    return closesRing(streets_, stop, exit, body_.length(), cellsBack) ? kNever : 0;
}

inline void RouteSearch::keepIfBestOnItsCell(const BeamNode& child) {
    int& place = childAt_[child.cell];
    if (place == 0) {
        children_.push_back(child);
        place = static_cast<int>(children_.size());
    } else if (BeamNode& other = children_[static_cast<std::size_t>(place - 1)];
               child.rank < other.rank) {
        other = child;
    }
}

void RouteSearch::pruneChildren(int move) {
    const std::size_t width = std::ssize(steps_) < tuning::kStepBudget ? width_ : 1;
    if (children_.size() <= width) {
        return;
    }
    for (BeamNode& child : children_) {
        const int toGo = std::max(toFood_.from(child.cell), child.earliestMeal - move);
        child.rank = child.cost + evaluation_.ofHundredths(tuning::kMoveToGoCost) * toGo;
    }
    // The cell breaks ties, so that every standard library sorts alike.
    std::ranges::sort(children_, {},
                      [](const BeamNode& node) { return std::pair(node.rank, node.cell); });
    children_.resize(width);
}

template <typename Marks>
void RouteSearch::passToChildren(std::vector<Marks>& ofChildren, std::vector<Marks>& ofBeam) {
    childCounts_.assign(beam_.size(), 0);
    for (const BeamNode& child : children_) {
        ++childCounts_[static_cast<std::size_t>(child.parent)];
    }
    for (std::size_t at = 0; at < children_.size(); ++at) {
        const auto parent = static_cast<std::size_t>(children_[at].parent);
        // A node's last child takes its marks, and only the others copy them.
        if (--childCounts_[parent] == 0) {
            std::swap(ofChildren[at], ofBeam[parent]);
        } else {
            ofChildren[at] = ofBeam[parent];
        }
    }
    std::swap(ofChildren, ofBeam);
}

void RouteSearch::advanceRings() {
    passToChildren(childRings_, beamRings_);
    for (std::size_t at = 0; at < children_.size(); ++at) {
        const auto parent = static_cast<std::size_t>(children_[at].parent);
        if (const Cell from = beam_[parent].cell; streets_[from].partner != kNoMark) {
            beamRings_[at].add(
                linkOfRoute(streets_, from, children_[at].cell, body_, beamMarks_[parent]));
        }
    }
}

void RouteSearch::advanceBeam() {
    if (streets_.isTorus()) {
        advanceRings();
    }
    passToChildren(childMarks_, beamMarks_);
    for (std::size_t at = 0; at < children_.size(); ++at) {
        BeamNode& child = children_[at];
        beamMarks_[at].enter(child.cell, streets_[child.cell]);
        steps_.push_back({child.cell, std::exchange(child.step, static_cast<int>(steps_.size()))});
    }
    std::swap(beam_, children_);
}

Route RouteSearch::routeTo(const BeamNode& child) const {
    Route route{child.cell};
    for (int at = child.step; at != 0;) {
        const Step step = steps_[static_cast<std::size_t>(at)];
        route.push_back(step.cell);
        at = step.before;
    }
    std::ranges::reverse(route);
    return route;
}

}  // namespace snake
