#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "autopilot/planner/evaluation.h"

namespace snake {

// The cells entered, from the first move to a food.
using Route = std::vector<Cell>;

// A beam search: it extends all routes from the head together, a move at a time. Where two reach
// one cell on one move, only the cheaper goes on. The result is the best route to each food for
// each length worth trying. A route ends at the first food that it meets, so the snake never grows
// on the way.
class RouteSearch {
public:
    // A search that lets routes cut cells off for a while finds shorter ones, but may find none. If
    // that is forbidden, every route has a next move and never meets a cell twice, so a food is
    // certain to be found.
    enum class Rings : std::uint8_t { allowed, forbidden };

    RouteSearch(const StreetMap& streets, const BodyMarks& body, const Evaluation& evaluation);

    std::vector<Route> run(std::span<const Cell> foods, Rings rings);

private:
    struct Step {
        Cell cell;
        int before;  // in steps_
    };

    // The last cell of an unfinished route.
    struct BeamNode {
        Cell cell = kNoMark;
        int step = 0;          // the last one stored, in steps_
        int parent = 0;        // in beam_, while this is in children_
        int earliestMeal = 0;  // the first move on which it is safe to eat: see safety.h
        Cost cost = 0;         // of the lanes that it makes
        Cost rank = 0;         // the same plus what is still to come, for comparing children
    };

    void start(std::span<const Cell> foods, Rings rings);
    bool isFood(Cell cell) const { return std::ranges::find(foods_, cell) != foods_.end(); }
    void expectArrival(int move);
    void expandBeam(int move);
    int earliestMeal(std::size_t node, StreetMap::Exit exit, int move) const;
    int earliestMealOnTorus(std::size_t node, Cell to) const;
    void keepIfBestOnItsCell(const BeamNode& child);
    void pruneChildren(int move);
    void advanceRings();
    void advanceBeam();
    template <typename Marks>
    void passToChildren(std::vector<Marks>& ofChildren, std::vector<Marks>& ofBeam);
    Route routeTo(const BeamNode& child) const;

    const StreetMap& streets_;
    const BodyMarks& body_;
    const Evaluation& evaluation_;
    const std::size_t width_;
    MovesFromHead fromHead_;
    MovesToFood toFood_;

    std::span<const Cell> foods_;
    Rings rings_ = Rings::allowed;
    int slack_ = 0;
    int arrival_ = 0;   // the move on which a food is reached: a guess until a route does so
    int lastMove_ = 0;  // at which the search stops; kNever until a route arrives

    std::vector<Step> steps_;
    std::vector<BeamNode> beam_;
    std::vector<BeamNode> children_;
    CellArray<int> childAt_;        // by cell, counted from 1
    std::vector<int> childCounts_;  // by node
    std::vector<RouteMarks> beamMarks_;
    std::vector<RouteMarks> childMarks_;
    std::vector<TorusRings> beamRings_;  // These two are for a torus.
    std::vector<TorusRings> childRings_;
};

}  // namespace snake
