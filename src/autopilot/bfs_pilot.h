#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

#include "autopilot/pilot.h"
#include "rules/breadth_first_search.h"

namespace snake {

// The classic self-playing Snake: go for the food if the tail can be reached afterwards, and
// otherwise follow the tail. It copes with any walls, but often dies or circles near the end.
class BfsPilot final : public Pilot {
public:
    explicit BfsPilot(const Board& board) : search_(board.mapSize().area()) {}

    std::optional<Direction> chooseMove(const Round& round) override;
    std::vector<Cell> plannedRoute(const Round& round) override;
    bool hasMemory() const override { return !detour_.empty(); }

private:
    enum class Prefer : std::uint8_t { nearest, farthest };
    using Path = std::deque<Direction>;

    struct Plan {
        Path moves{};
        bool isDetour = false;  // A detour is followed to its end, and other plans for one move.
    };

    Plan plan(const Round& round);
    Path shortestPathToFood(const Round& round);
    bool canReachTailAfter(Round round, const Path& path);
    void searchFrom(const Round& round, Cell source, Prefer prefer);
    std::optional<Direction> bestMove(const Round& round, Cell from, Prefer prefer) const;
    static Path detourToFood(const Round& round, const Path& shortest);

    BreadthFirstSearch search_;
    Path detour_;  // the moves that are left of it
};

}  // namespace snake
