#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "autopilot/pilot.h"

namespace snake {

// Goes for the nearest food that leaves it a way out, and otherwise follows its tail. It checks its
// route against the round before every move, so the rules may change anything between two moves.
// Other snakes are walls to it. It has no guarantee.
class ForagerPilot final : public Pilot {
public:
    explicit ForagerPilot(const Board& board);

    std::optional<Direction> chooseMove(const Round& round) override;
    std::vector<Cell> plannedRoute(const Round& round) override;

private:
    using Route = std::vector<Cell>;  // the cells entered

    // A cell that a search has reached.
    struct Visit {
        Cell from = kNoCell;
        int moves = 0;
        int tailMoves = 0;  // the moves, less the growth on the way
    };

    static constexpr int kNotBody = std::numeric_limits<int>::min();

    Route plan(const Round& round);
    Route routeToFood(const Round& round, std::optional<int> margin);
    Route waitingMove(const Round& round, int margin, bool isAtRandom);
    int roomAfter(const Round& round, std::span<const Cell> route, int margin);
    bool isOpen(const Round& round, Cell cell, int tailMoves) const;
    template <typename Estimate, typename IsGoal>
    Cell search(const Round& round, Cell start, int tailMoves, Estimate estimate, IsGoal isGoal);

    CellArray<int> life_;  // of a cell of the snake: after how many moves of the tail it is free
    CellArray<Visit> visits_;
    std::vector<Cell> visited_;
    Route route_;  // what is left of the last one
    std::int64_t lastMeal_ = 0;
};

}  // namespace snake
