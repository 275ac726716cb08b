#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "autopilot/duel/opponent.h"
#include "autopilot/duel/territory.h"
#include "rules/moves_to.h"

namespace snake {

// The hard opponent: alpha-beta search, one move deeper each time until its work is used up. It
// plays its trial moves by the real rules, and assumes that the rival will guess each of them.
class DuelSearch final : public Opponent {
public:
    explicit DuelSearch(Seed seed) : random_(seed) {}

    Direction chooseMove(const Duel& duel, Side side) override;

private:
    struct Window {
        int alpha;  // what this snake is sure of already
        int beta;   // what the rival can hold it to
    };

    struct Moves {
        std::array<Direction, 3> list{};
        std::size_t count = 0;

        auto begin() { return list.begin(); }
        auto end() { return list.begin() + static_cast<std::ptrdiff_t>(count); }
    };

    void prepare(const Duel& duel, Side side);
    std::array<int, 4> bonusesTowardsFood();
    int bestMove(std::size_t ply, Window window);
    int bestReply(std::size_t ply, Direction move, Window window);
    Moves movesOf(const Duel& duel, Side side) const;
    void addToHistory(std::size_t ply, Side side, Direction move);
    int valueOfEnd(std::size_t ply) const;
    int evaluate(std::size_t ply);
    int valueOfFood(const Duel& duel, const Territory& territory) const;
    Territory::Claim nearestToFood(const Duel& duel) const;

    Random random_;
    Side side_ = kFirst;
    std::vector<Duel> line_;  // the position after each move of the line being tried
    std::size_t depth_ = 0;
    std::int64_t workLeft_ = 0;
    int lengths_ = 0;               // of both snakes together
    int movesUntilBonus_ = 0;       // if this food is not eaten
    Both<CellArray<int>> history_;  // the history heuristic: how often a step onto a cell was best
    std::unique_ptr<Voronoi> voronoi_;
    std::unique_ptr<MovesTo> movesToFood_;
};

}  // namespace snake
