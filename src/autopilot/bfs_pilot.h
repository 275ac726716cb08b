#pragma once

#include <vector>

#include "autopilot/pilot.h"

namespace snake {

// The classic self-playing Snake: go for the food if the tail can be reached afterwards, and
// otherwise follow the tail. It copes with any walls, but often dies or circles near the end.
class BfsPilot final : public Pilot {
public:
    explicit BfsPilot(const Board& board) : distance_(board.mapSize().area()) {}

    std::optional<Direction> chooseMove(const Game& game) override;

private:
    enum class Prefer : std::uint8_t { nearest, farthest };

    std::deque<Direction> playShortestPath(Game& game);
    bool canReachTail(const Game& game);
    void searchFrom(const Game& game, Cell source, std::optional<Cell> extraWall, Prefer prefer);
    std::optional<Direction> bestMove(const Game& game, Prefer prefer) const;

    CellArray<int> distance_;
    std::vector<Cell> queue_;
    std::deque<Direction> detour_;  // only on a level
};

}  // namespace snake
