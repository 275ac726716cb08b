#pragma once

#include <vector>

#include "autopilot/planner/evaluation.h"

namespace snake {

// The cells entered, from the first move to the food.
using Route = std::vector<Cell>;

// Grows all routes from the head together, a move at a time. Where two meet on one cell on one
// move, only the tidier goes on. The result is the best route for each length worth trying.
class RouteSearch {
public:
    // Routes that close loops are shorter, but may all end blind. Without loops every route has a
    // next move and never meets a cell twice, so the food is certain to be found.
    enum class Loops : std::uint8_t { allowed, forbidden };

    RouteSearch(const StreetMap& streets, const BodyMarks& body, const Evaluation& evaluation);

    std::vector<Route> run(Cell food, Loops loops);

private:
    struct Step {
        Cell cell;
        int before;  // in steps_
    };

    // The growing end of a route.
    struct Tip {
        Cell cell = kNoMark;
        int step = 0;          // the last one stored, in steps_
        int parent = 0;        // in tips_, while this is only a shoot
        int earliestMeal = 0;  // when its loops will have opened
        Cost cost = 0;         // of the lanes that it makes
        Cost rank = 0;         // the same plus what is still to come, for comparing shoots
    };

    void start(Cell food, Loops loops);
    void expectArrival(int move);
    void growShoots(int move);
    int earliestMeal(std::size_t tip, StreetMap::Exit exit, int move) const;
    void offer(const Tip& shoot);
    void dropWorstShoots(int move);
    void adoptShoots();
    Route routeTo(const Tip& shoot) const;

    const StreetMap& streets_;
    const BodyMarks& body_;
    const Evaluation& evaluation_;
    const std::size_t width_;
    MovesFromHead fromHead_;
    MovesToFood toFood_;

    Cell food_ = kNoMark;
    Loops loops_ = Loops::allowed;
    int slack_ = 0;
    int arrival_ = 0;   // a guess, until the first route gets there
    int lastMove_ = 0;  // no limit, until then

    std::vector<Step> steps_;
    std::vector<Tip> tips_;
    std::vector<Tip> shoots_;
    CellArray<int> shootAt_;     // by cell, counted from 1
    std::vector<int> shootsOf_;  // by tip
    std::vector<RouteMarks> tipMarks_;
    std::vector<RouteMarks> shootMarks_;
};

}  // namespace snake
