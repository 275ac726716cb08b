#include "autopilot/planner/street_design.h"

#include <bit>
#include <iterator>
#include <utility>

#include "autopilot/planner/grid_cover.h"
#include "autopilot/planner/street_map.h"
#include "autopilot/planner/traffic.h"
#include "autopilot/planner/tuning.h"
#include "autopilot/tour/cycle_cover.h"

namespace snake {
namespace {

// The blocks of a street map, as cycles that can be cut and joined a square at a time. Two blocks
// have a fork wherever both pass a square on their left.
class BlockPlan {
public:
    explicit BlockPlan(CycleCover blocks)
        : blocks_(std::move(blocks)),
          width_(blocks_.floor().mapSize().width),
          forks_(blocks_.floor().mapSize().area()) {
        const Floor& floor = blocks_.floor();
        for (const Cell cell : floor.cells()) {
            if (floor.hasSquare(cell)) {
                squares_.push_back(cell);
                forks_[cell] = forkIn(cell);
            }
        }
    }

    // Simulated annealing: a change for the worse is kept too, but ever more rarely.
    void anneal(int sweeps, Random& random) {
        for (int sweep = sweeps; sweep > 0; --sweep) {
            const int heat = tuning::kLeastHeat + tuning::kExtraHeat * sweep / sweeps;
            for (const Cell square : squares_) {
                tryToTurn(square, heat, random);
            }
        }
        for (const Cell square : squares_) {
            tryToTurn(square, 0, random);
        }
    }

    // It is shorter than `like` if some blocks have come apart from the rest.
    Circuit joined(const Circuit& like) const {
        CycleCover cover = blocks_;
        cover.joinInto(like.cells.front());
        Circuit circuit{.cells = cover.cycleFrom(like.cells.front()), .spares = like.spares};
        std::ranges::copy_if(squares_, std::back_inserter(circuit.crossings),
                             [&](Cell square) { return forks_[square] != Fork::none; });
        return circuit;
    }

private:
    enum class Fork : std::uint8_t { none, topAndBottom, leftAndRight };

    bool leads(Cell from, Cell to) const { return blocks_.next(from) == to; }

    // Exactly two opposite sides run anticlockwise round the square.
    Fork forkIn(Cell square) const {
        const Cell below = square + width_;
        const bool top = leads(square + 1, square);
        const bool left = leads(square, below);
        if (top == left || top != leads(below, below + 1) || left != leads(below + 1, square + 1)) {
            return Fork::none;
        }
        return top ? Fork::topAndBottom : Fork::leftAndRight;
    }

    void tryToTurn(Cell square, int heat, Random& random) {
        const Cell below = square + width_;
        for (const auto& [one, other] : {std::pair(square, below + 1), {square + 1, below}}) {
            const Cell oneExit = blocks_.next(one);
            const Cell otherExit = blocks_.next(other);
            const Cell rest = one == square ? square + 1 : square;
            // Both must lead along the square, to its other two cells.
            if (std::min(oneExit, otherExit) == rest && oneExit + otherExit == one + other &&
                blocks_.mayRelink(one) && blocks_.mayRelink(other) &&
                swapExits(square, one, other) + heat * std::countr_zero(random.next()) < 0) {
                swapExits(square, one, other);
            }
        }
    }

    // Returns the gain.
    int swapExits(Cell square, Cell one, Cell other) {
        const Cell oneExit = blocks_.next(one);
        const Cell otherExit = blocks_.next(other);
        const auto dominoes = [&] {
            return (leads(blocks_.next(one), one) ? 1 : 0) +
                   (leads(blocks_.next(other), other) ? 1 : 0);
        };
        int gain = tuning::kForkWorth * dominoes();
        blocks_.link(one, otherExit);
        blocks_.link(other, oneExit);
        gain -= tuning::kForkWorth * dominoes();
        for (const int step : {0, -1, 1, -width_, width_}) {
            const Cell nearby = square + step;
            if (const Fork fork = forkIn(nearby); fork != forks_[nearby]) {
                gain -= worthOfFork(nearby);
                forks_[nearby] = fork;
                gain += worthOfFork(nearby);
            }
        }
        return gain;
    }

    // Two forks side by side have a domino between them: a block or a corner of two cells. That is
    // poorer than a square one, but not useless like the domino with one fork that swapExits fines.
    int worthOfFork(Cell square) const {
        const Fork fork = forks_[square];
        if (fork == Fork::none) {
            return 0;
        }
        const auto alike = [&](int step) {
            return (forks_[square - step] == fork ? 1 : 0) +
                   (forks_[square + step] == fork ? 1 : 0);
        };
        const int blocks = alike(fork == Fork::topAndBottom ? width_ : 1);
        return tuning::kForkWorth * (1 + blocks) - tuning::kDominoCost * (alike(1) + alike(width_));
    }

    CycleCover blocks_;
    int width_;
    std::vector<Cell> squares_;
    CellArray<Fork> forks_;
};

}  // namespace

Circuit withBetterStreets(const Board& board, Circuit circuit) {
    const Floor floor(board, Floor::Edges::asOnTheBoard);
    const int sweeps = tuning::kDesignBudget / floor.size();
    // An open board's streets are already as good as any.
    if (board.layout().innerWalls.empty() || circuit.cells.empty() ||
        sweeps < tuning::kLeastSweeps) {
        return circuit;
    }
    int shortestTrip = Traffic(StreetMap(board, circuit)).meanTrip();
    Random random(0);
    for (const Point origin : {Point{1, 1}, {0, 1}, {1, 0}, {0, 0}}) {
        BlockPlan plan(coverAlongGrid(floor, circuit, origin));
        plan.anneal(std::min({sweeps, floor.size(), tuning::kMostSweeps}), random);
        Circuit other = plan.joined(circuit);
        if (other.size() < circuit.size()) {
            continue;
        }
        const int trip = Traffic(StreetMap(board, other)).meanTrip();
        if (trip < shortestTrip) {
            shortestTrip = trip;
            circuit = std::move(other);
        }
    }
    return circuit;
}

}  // namespace snake
