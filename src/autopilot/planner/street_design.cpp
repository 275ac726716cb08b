// Lays good streets among walls.

#include <bit>
#include <iterator>
#include <queue>
#include <tuple>
#include <utility>

#include "autopilot/planner/street_map.h"
#include "autopilot/planner/traffic.h"
#include "autopilot/planner/tuning.h"
#include "levels/tour/cycle_cover.h"

namespace snake {
namespace {

// Gives each cell an exit of its own, at the least cost in all: the Hungarian method. Each exit has
// a potential that is added to its cost, so that every matched cell has its cheapest exit.
class MinCostMatching {
public:
    MinCostMatching(const Floor& floor, Point origin, WorkMeter& work)
        : floor_(floor), work_(work), origin_(origin), places_(floor.mapSize().area()) {}

    void allowExit(Cell exit) { places_[exit].isAllowed = true; }
    Cell exitOf(Cell cell) const { return places_[cell].exit; }

    // Dijkstra's search for the cheapest chain of cells that each take the next one's exit.
    void match(Cell start) {
        candidates_ = {};
        std::vector<std::pair<Cell, int>> settled;
        Cell exit = kNoCell;
        int cost = 0;
        for (Cell cell = start; cell != kNoCell; cell = places_[exit].owner) {
            addCandidates(cell, cost - (cell == start ? 0 : costOf(cell, exit)), start);
            Cell taker = kNoCell;
            do {
                std::tie(cost, std::ignore, exit, taker) = candidates_.top();
                candidates_.pop();
            } while (places_[exit].settledFor == start);
            places_[exit].settledFor = start;
            places_[exit].taker = taker;
            settled.emplace_back(exit, cost);
        }
        work_.add(std::ssize(settled));
        for (const auto& [cell, costThen] : settled) {
            places_[cell].potential += cost - costThen;
        }
        while (exit != kNoCell) {
            const Cell taker = places_[exit].owner = places_[exit].taker;
            exit = std::exchange(places_[taker].exit, exit);
        }
    }

private:
    struct Place {
        Cell exit = kNoCell;
        bool isAllowed = false;  // This field and those below describe the cell as an exit.
        Cell owner = kNoCell;
        int potential = 0;
        Cell settledFor = kNoCell;
        Cell taker = kNoCell;
    };

    // Its cost, whether another cell has that exit now, the exit, and the cell that would take it.
    using Candidate = std::tuple<int, bool, Cell, Cell>;

    void addCandidates(Cell cell, int costSoFar, Cell start) {
        for (const Cell exit : floor_.around(cell)) {
            if (places_[exit].isAllowed && places_[exit].settledFor != start) {
                candidates_.emplace(costSoFar + costOf(cell, exit), places_[exit].owner != kNoCell,
                                    exit, cell);
            }
        }
    }

    int costOf(Cell cell, Cell exit) const {
        const int width = floor_.mapSize().width;
        const bool isLeftColumn = (cell % width + origin_.x) % 2 == 0;
        const bool isTopRow = (cell / width + origin_.y) % 2 == 0;
        const bool goesWithStreets =
            exit == cell + (isTopRow ? 1 : -1) || exit == cell + (isLeftColumn ? -width : width);
        return places_[exit].potential + (goesWithStreets ? 0 : 1);
    }

    const Floor& floor_;
    WorkMeter& work_;
    Point origin_;
    CellArray<Place> places_;
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> candidates_;
};

// Covers the cells of a circuit with cycles that go against the streets of an open board as seldom
// as can be. Those streets have a block with its top left cell at `origin`. A cell that a spare can
// replace is pinned, so that it keeps the two neighbours that the spare needs.
CycleCover coverAlongGrid(const Floor& floor, const Circuit& circuit, Point origin,
                          WorkMeter& work) {
    CycleCover cover(floor);
    cover.addCycle(circuit.cells);
    for (const Circuit::Spare& spare : circuit.spares) {
        cover.pin(spare.original);
    }
    std::vector<Cell> unpinned;
    std::ranges::copy_if(floor.cells(), std::back_inserter(unpinned),
                         [&](Cell cell) { return !cover.isHole(cell) && cover.mayRelink(cell); });
    MinCostMatching matching(floor, origin, work);
    for (const Cell cell : unpinned) {
        matching.allowExit(cover.next(cell));
    }
    for (const Cell cell : unpinned) {
        matching.match(cell);
    }
    for (const Cell cell : unpinned) {
        cover.link(cell, matching.exitOf(cell));
    }
    return cover;
}

// The blocks of a street map, as cycles that can be cut and joined a square at a time. Two blocks
// have a fork wherever both pass a square on their left.
class BlockAnnealer {
public:
    explicit BlockAnnealer(CycleCover blocks)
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
    void anneal(int sweeps, Random& random, WorkMeter& work) {
        for (int sweep = sweeps; sweep > 0; --sweep) {
            const int temperature =
                tuning::kLeastTemperature + tuning::kExtraTemperature * sweep / sweeps;
            for (const Cell square : squares_) {
                tryToSwapExits(square, temperature, random);
            }
            work.add(std::ssize(squares_));
        }
        for (const Cell square : squares_) {
            tryToSwapExits(square, 0, random);
        }
    }

    // Joins the blocks into one circuit, which is shorter than `old` if some blocks have come apart
    // from the rest.
    Circuit joined(const Circuit& old) const {
        CycleCover cover = blocks_;
        cover.joinInto(old.cells.front());
        Circuit circuit{.cells = cover.cycleFrom(old.cells.front()), .spares = old.spares};
        std::ranges::copy_if(squares_, std::back_inserter(circuit.crossings),
                             [&](Cell square) { return forks_[square] != Fork::none; });
        return circuit;
    }

private:
    enum class Fork : std::uint8_t { none, topAndBottom, leftAndRight };

    bool leads(Cell from, Cell to) const { return blocks_.next(from) == to; }

    // A square has a fork if exactly two opposite sides run anticlockwise round it.
    Fork forkIn(Cell square) const {
        const Cell below = square + width_;
        const bool top = leads(square + 1, square);
        const bool left = leads(square, below);
        if (top == left || top != leads(below, below + 1) || left != leads(below + 1, square + 1)) {
            return Fork::none;
        }
        return top ? Fork::topAndBottom : Fork::leftAndRight;
    }

    void tryToSwapExits(Cell square, int temperature, Random& random) {
        const Cell below = square + width_;
        for (const auto& [one, other] : {std::pair(square, below + 1), {square + 1, below}}) {
            const Cell oneExit = blocks_.next(one);
            const Cell otherExit = blocks_.next(other);
            const Cell rest = one == square ? square + 1 : square;
            // Both must lead along the square, to its other two cells.
            if (std::min(oneExit, otherExit) == rest && oneExit + otherExit == one + other &&
                blocks_.mayRelink(one) && blocks_.mayRelink(other) &&
                swapExits(square, one, other) + temperature * std::countr_zero(random.next()) < 0) {
                swapExits(square, one, other);
            }
        }
    }

    // Swaps the exits of two cells, and returns how much better that makes the streets.
    int swapExits(Cell square, Cell one, Cell other) {
        const Cell oneExit = blocks_.next(one);
        const Cell otherExit = blocks_.next(other);
        const auto twoCellCycles = [&] {
            return (leads(blocks_.next(one), one) ? 1 : 0) +
                   (leads(blocks_.next(other), other) ? 1 : 0);
        };
        int gain = tuning::kForkValue * twoCellCycles();
        blocks_.link(one, otherExit);
        blocks_.link(other, oneExit);
        gain -= tuning::kForkValue * twoCellCycles();
        for (const int step : {0, -1, 1, -width_, width_}) {
            const Cell nearby = square + step;
            if (const Fork fork = forkIn(nearby); fork != forks_[nearby]) {
                gain -= valueOfFork(nearby);
                forks_[nearby] = fork;
                gain += valueOfFork(nearby);
            }
        }
        return gain;
    }

    // Two forks side by side have a block or a corner of only two cells between them, which is
    // worse than one of four. A two-cell block with just one fork is useless, and swapExits
    // penalises that.
    int valueOfFork(Cell square) const {
        const Fork fork = forks_[square];
        if (fork == Fork::none) {
            return 0;
        }
        const auto alike = [&](int step) {
            return (forks_[square - step] == fork ? 1 : 0) +
                   (forks_[square + step] == fork ? 1 : 0);
        };
        const int blocks = alike(fork == Fork::topAndBottom ? width_ : 1);
        return tuning::kForkValue * (1 + blocks) -
               tuning::kTwoCellCost * (alike(1) + alike(width_));
    }

    CycleCover blocks_;
    int width_;
    std::vector<Cell> squares_;
    CellArray<Fork> forks_;
};

}  // namespace

Circuit withBetterStreets(const Board& board, Circuit circuit, WorkMeter& work) {
    const Floor floor(board, Floor::Edges::asOnTheBoard);
    const int sweeps = tuning::kDesignBudget / floor.size();
    // An open board's streets are already as good as any.
    if (board.layout().innerWalls.empty() || circuit.cells.empty() ||
        sweeps < tuning::kLeastSweeps) {
        return circuit;
    }
    int shortestTrip = Traffic(StreetMap(board, circuit), work).meanTrip();
    Random random(0);
    for (const Point origin : {Point{1, 1}, {0, 1}, {1, 0}, {0, 0}}) {
        BlockAnnealer annealer(coverAlongGrid(floor, circuit, origin, work));
        annealer.anneal(std::min({sweeps, floor.size(), tuning::kMostSweeps}), random, work);
        Circuit other = annealer.joined(circuit);
        if (other.size() < circuit.size()) {
            continue;
        }
        const int trip = Traffic(StreetMap(board, other), work).meanTrip();
        if (trip < shortestTrip) {
            shortestTrip = trip;
            circuit = std::move(other);
        }
    }
    return circuit;
}

}  // namespace snake
