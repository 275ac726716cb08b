#pragma once

#include "autopilot/planner/planner.h"
#include "autopilot/tour/hill_climber.h"

namespace snake {

// For a level without a tour. It has no guarantee. For each food it does the first that it can:
//   1. It plays as the planner does, on the longest circuit that it has found.
//   2. It mends the free stretch of the circuit to pass through the food, and plans on that.
//   3. It leaves the circuit on an errand to the food, and escapes until it can close a new one.
// It circles while it waits for a good moment, and with each lap it takes a greater risk.
class Mender final : public Pilot {
public:
    Mender(const Board& board, Circuit circuit);

    std::optional<Direction> chooseMove(const Game& game) override;
    std::vector<Cell> plannedRoute(const Game& game) override;
    const StreetMap* streets() const override { return planner_ ? planner_->streets() : nullptr; }

private:
    enum class Phase : std::uint8_t { undecided, planning, circling, errand };

    // What a way to the food costs: a few cells of the circuit, many, or perhaps the game.
    enum class Risk : std::uint8_t { little, cells, life };

    void think(const Game& game);
    void decide(const Game& game);
    void swapFoodIn(const Game& game);
    void tryForFood(const Game& game);
    std::vector<Cell> mended(const Game& game);
    void reshape(const Game& game);
    CircuitClimber climberOn(std::span<const Cell> circuit, const Game& game);
    bool losesLittle(int newLap) const;
    Risk bearableRisk() const;

    Floor floor_;
    std::vector<Cell> crossings_;
    Random random_{0};
    std::optional<Planner> planner_;

    Phase phase_ = Phase::undecided;
    std::int64_t thoughtAt_ = -1;  // a count of the game's moves
    int length_ = 0;
    std::vector<Cell> way_;  // while circling, from the tail round; on an errand, what is left
    int movesCircled_ = 0;
    int reshapedAt_ = 0;
    bool hasSeenSafeWay_ = false;
};

}  // namespace snake
