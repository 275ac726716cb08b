#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "autopilot/planner/free_paths.h"
#include "autopilot/planner/planner.h"
#include "levels/tour/hill_climber.h"

namespace snake {

// The planner, for a level without a tour. It has no guarantee. For each food it does the first
// of these that it can:
//   1. It plays as the planner does, on the longest circuit that it has found.
//   2. It reroutes the free part of the circuit to pass through the food, and plans on that.
//   3. It leaves the circuit for the food, and then closes a new one or moves onto another room's.
// It circles while it waits for one of those. Meanwhile it keeps the cells near the food clear,
// and in time it accepts a greater risk.
class ReroutingPlanner final : public Pilot {
public:
    ReroutingPlanner(const Board& board, Circuit circuit);

    std::optional<Direction> chooseMove(const Round& round) override;
    std::vector<Cell> plannedRoute(const Round& round) override;
    const StreetMap* streets() const override { return planner_ ? planner_->streets() : nullptr; }

private:
    enum class Phase : std::uint8_t { undecided, planning, circling, offCircuit };

    // What a path to the food costs: a few cells of the circuit, many, or perhaps the game.
    enum class Risk : std::uint8_t { fewCells, manyCells, game };

    void updatePlan(const Round& round);
    void choosePhase(const Round& round);
    void swapFoodIn(const Round& round);
    void tryForFood(const Round& round);
    std::vector<Cell> reroutedThroughFood(const Round& round);
    Escape escapeWithFood(const Round& round, std::span<const Cell> toFood);
    std::vector<Cell> circuitBesideFood(const Round& round);
    void reshape(const Round& round);
    HillClimber climberOn(std::span<const Cell> circuit, const Round& round,
                          const CellArray<int>& tolls);
    int movesPerReshape() const;
    bool losesLittle(int newLap) const;
    Risk acceptableRisk() const;

    Floor floor_;
    CellArray<int> noTolls_;
    std::vector<Cell> crossings_;
    Random random_{0};
    std::optional<Planner> planner_;

    Phase phase_ = Phase::undecided;
    std::int64_t updatedAt_ = -1;  // a count of the game's moves
    int length_ = 0;
    std::vector<Cell> path_;  // while circling, from the tail round; off the circuit, what is left
    int movesCircled_ = 0;
    int reshapedAt_ = 0;
    int longestLap_ = 0;  // since it began to circle
};

}  // namespace snake
