// Any circuit inside the outer walls is the tour of some level: remove the walls that it crosses,
// and wall off the floor that it leaves out. So this seeks the circuit with the fewest of both.
//  1. Simulated annealing reshapes a circuit, through walls too.
//  2. The hill climber takes in left-out cells that lie too far apart for step 1 to pair them.
//  3. After several rounds of these, the cheapest circuit wins whose level findTour can solve.

#include "levels/tour/mending.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <iterator>
#include <map>
#include <utility>

#include "levels/start.h"
#include "levels/tour/hill_climber.h"
#include "levels/tour/tour.h"

namespace snake {
namespace {

// The search is bounded by work, so that it gives one result everywhere.
constexpr int kFewestRounds = 4;
constexpr int kMostRounds = 24;
constexpr int kRoundsTimesCells = 8'000;  // between those limits
constexpr int kMovesPerCell = 1'500;      // in one round of annealing
constexpr int kMostMoves = 2'000'000;
constexpr int kClimbBudget = 1'000'000;  // attempts times the cells of the map
constexpr int kCheapestLevelsTried = 4;
constexpr int kMostLevelsTried = 24;

// A temperature is the chance of taking a loss of 1, in thousandths. Whole numbers round alike
// everywhere.
constexpr int kWarm = 800;
constexpr int kCool = 700;
constexpr int kLastTemperature = 400;

// A new wall in the open spoils a picture more than one at its edge.
constexpr int kChangeCost = 8;
constexpr int kChangeCostInTheOpen = 9;
constexpr int kStartCost = 10'000'000;  // more than any circuit can gain otherwise

using CellFlags = CellArray<std::uint8_t>;

std::vector<Point> headsOf(const Layout& layout) {
    return layout.secondHead ? std::vector{layout.head, *layout.secondHead}
                             : std::vector{layout.head};
}

// What a circuit gains by visiting each cell. A wall is a loss, and floor with no food is neither.
CellArray<int> gainsOf(const Board& board) {
    CellArray<int> gains(board.mapSize().area());
    for (Cell cell = 0; cell < gains.size(); ++cell) {
        gains[cell] = board.isFloor(cell) ? 0 : -kChangeCost;
    }
    for (const Cell cell : board.playableCells()) {
        const bool isAtEdge = floorBeside(board, board.pointOf(cell)).size() < kDirections.size();
        gains[cell] = isAtEdge ? kChangeCost : kChangeCostInTheOpen;
    }
    // A head in a dead end needs the cell where that opens.
    for (const Point head : headsOf(board.layout())) {
        CellFlags seen(gains.size());
        const std::vector<Cell> near = board.flood(board.cellAt(head), seen);
        const auto start =
            std::ranges::find_if(near, [&](Cell cell) { return board.isPlayable(cell); });
        if (start != near.end()) {
            gains[*start] = kStartCost;
        }
    }
    return gains;
}

// Reshapes a circuit by pushing one of its links sideways, across a square of four cells. This is
// the BFACF algorithm for lattice polygons.
class Annealer {
public:
    Annealer(const Board& board, const CellArray<int>& gains, const std::vector<Cell>& circuit)
        : gains_(gains),
          around_(gains.size()),
          next_(gains.size()),
          before_(gains.size()),
          anchor_(circuit.front()) {
        for (Cell cell = 0; cell < gains.size(); ++cell) {
            if (!board.isInside(board.pointOf(cell))) {
                continue;
            }
            inside_.push_back(cell);
            for (const Direction side : kDirections) {
                const Cell beside = board.neighbour(cell, side);
                around_[cell][indexOf(side)] =
                    board.isInside(board.pointOf(beside)) ? beside : kNoCell;
            }
        }
        for (Cell last = circuit.back(); const Cell cell : circuit) {
            link(std::exchange(last, cell), cell);
        }
    }

    std::vector<Cell> run(int firstTemperature, Random& random) {
        constexpr int kSteps = 20;
        const int cells = static_cast<int>(inside_.size());
        const int sweeps = std::max(1, std::min(kMovesPerCell, kMostMoves / cells) / kSteps);
        for (int step = 0; step < kSteps; ++step) {
            setTemperature(firstTemperature +
                           (kLastTemperature - firstTemperature) * step / (kSteps - 1));
            for (int sweep = 0; sweep < sweeps; ++sweep) {
                for (const Cell cell : inside_) {
                    if (isOn(cell)) {
                        push(cell, random.next());
                    }
                }
            }
        }
        std::vector circuit{anchor_};
        while (next_[circuit.back()] != anchor_) {
            circuit.push_back(next_[circuit.back()]);
        }
        return circuit;
    }

private:
    bool isOn(Cell cell) const { return next_[cell] != kNoCell; }
    void link(Cell from, Cell to) {
        next_[from] = to;
        before_[to] = from;
    }

    void setTemperature(int chance) {
        std::uint64_t share = std::uint64_t{1} << 32U;
        for (std::uint64_t& each : chances_) {
            each = share;
            share = share * static_cast<std::uint64_t>(chance) / 1'000;
        }
    }

    //     from > to     The link moves to the far side of the square. Where the circuit already
    //                   comes from `left`, `from` drops out; otherwise `left` joins it. The same
    //     left   right  goes for `right` and `to`.
    void push(Cell from, std::uint64_t dice) {
        const Cell to = next_[from];
        const Cell left = around_[from][dice % 4];
        const Cell right = around_[to][dice % 4];
        const bool dropsFrom = left == before_[from];
        const bool dropsTo = right == next_[to];
        if (left == kNoCell || left == to || right == from || isOn(left) != dropsFrom ||
            isOn(right) != dropsTo || (dropsTo && next_[right] == left)) {
            return;
        }
        const int loss =
            (dropsFrom ? gains_[from] : -gains_[left]) + (dropsTo ? gains_[to] : -gains_[right]);
        if (loss > 0 && (loss >= std::ssize(chances_) ||
                         dice >> 32U >= chances_[static_cast<std::size_t>(loss)])) {
            return;
        }
        link(from, dropsFrom ? kNoCell : left);
        link(left, right);
        if (dropsTo) {
            link(to, kNoCell);
        } else {
            link(right, to);
        }
        anchor_ = left;
    }

    const CellArray<int>& gains_;
    std::vector<Cell> inside_;
    CellArray<std::array<Cell, 4>> around_;
    CellArray<Cell> next_;
    CellArray<Cell> before_;
    Cell anchor_;
    std::array<std::uint64_t, 2 * kChangeCostInTheOpen + 1> chances_{};  // by loss, out of 2^32
};

Board withWalls(const Board& board, const CellFlags& isWall) {
    Layout layout = board.layout();
    layout.innerWalls.clear();
    for (Cell cell = 0; cell < isWall.size(); ++cell) {
        if (isWall[cell] != 0 && board.isInside(board.pointOf(cell))) {
            layout.innerWalls.push_back(board.pointOf(cell));
        }
    }
    return Board(std::move(layout));
}

// The board's walls, except those that the circuit crosses.
CellFlags wallsBeside(const Board& board, const std::vector<Cell>& circuit) {
    CellFlags isWall(board.mapSize().area());
    for (Cell cell = 0; cell < isWall.size(); ++cell) {
        isWall[cell] = board.isFloor(cell) ? 0 : 1;
    }
    for (const Cell cell : circuit) {
        isWall[cell] = 0;
    }
    return isWall;
}

std::vector<Cell> climbedFrom(const Board& board, const std::vector<Cell>& circuit,
                              Random& random) {
    const Board opened = withWalls(board, wallsBeside(board, circuit));
    if (!opened.isPlayable(circuit.front())) {
        return circuit;
    }
    const Floor floor(opened, Floor::Edges::asOnTheBoard);
    CycleCover cover(floor);
    cover.addCycle(circuit);
    HillClimber climber(std::move(cover), circuit.front(), random);
    climber.lengthen(std::min(floor.size(), kClimbBudget / board.mapSize().area()));
    return climber.cells();
}

// The level whose playable cells are those of the circuit.
Board levelOf(const Board& board, const std::vector<Cell>& circuit) {
    CellFlags isWall = wallsBeside(board, circuit);
    const Board opened = withWalls(board, isWall);
    for (const Cell cell : opened.playableCells()) {
        isWall[cell] = 1;
    }
    for (const Cell cell : circuit) {
        isWall[cell] = 0;
    }
    // A cell with one way in is a dead end, which a tour need not visit. So it can stay floor.
    for (const Cell cell : opened.playableCells()) {
        const auto isWayIn = [&](Direction side) {
            return isWall[board.neighbour(cell, side)] == 0;
        };
        if (std::ranges::count_if(kDirections, isWayIn) <= 1) {
            isWall[cell] = 0;
        }
    }
    return withWalls(board, isWall);
}

bool keepsStarts(const Board& board, const Board& level) {
    return std::ranges::all_of(headsOf(board.layout()), [&](Point head) {
        return level.isFloor(level.cellAt(head)) && floorBeside(level, head).size() >= 2 &&
               (level.isReachable(head) || !board.isReachable(head));
    });
}

std::vector<Point> changesBetween(const Board& board, const Board& level) {
    std::vector<Point> changes;
    for (Cell cell = 0; cell < board.mapSize().area(); ++cell) {
        if (board.isFloor(cell) != level.isFloor(cell)) {
            changes.push_back(board.pointOf(cell));
        }
    }
    return changes;
}

std::vector<Cell> squareAtHead(const Board& board) {
    const Point head = board.layout().head;
    const Cell first = board.cellAt({std::max(head.x - 1, 1), std::max(head.y - 1, 1)});
    const Cell below = first + board.mapSize().width;
    return {first, first + 1, below + 1, below};
}

}  // namespace

std::optional<Mending> mendForTour(const Board& board, const Circuit& longest,
                                   const OnProgress& progress) {
    if (longest.cells.size() == board.playableCells().size()) {
        return Mending{{}, longest.cells.size()};
    }
    const auto report = [&](double share) {
        if (progress) {
            progress(share);
        }
    };
    const CellArray<int> gains = gainsOf(board);
    // By the number of changes, and then by their look.
    std::multimap<std::pair<int, int>, std::vector<Cell>> byCost;
    const auto keep = [&](std::vector<Cell> circuit) {
        std::pair cost(0, 0);
        for (const Cell cell : circuit) {
            cost.first -= gains[cell] / kChangeCost;
            cost.second -= gains[cell];
        }
        if (!circuit.empty()) {
            byCost.emplace(cost, std::move(circuit));
        }
    };
    keep(longest.cells);
    keep(squareAtHead(board));

    // A warm start from the first circuit can put a new door elsewhere. A cool one refines the
    // best.
    const std::vector<Cell> first = byCost.begin()->second;
    const int rounds =
        std::clamp(kRoundsTimesCells / board.size().area(), kFewestRounds, kMostRounds);
    Random random(0);
    for (int round = 0; round < rounds; ++round) {
        for (const int temperature : {kWarm, kCool}) {
            Annealer annealer(board, gains, temperature == kWarm ? first : byCost.begin()->second);
            const std::vector annealed = annealer.run(temperature, random);
            keep(annealed);
            keep(climbedFrom(board, annealed, random));
        }
        report(0.5 * (round + 1) / rounds);
    }

    for (int tried = 0; tried < kMostLevelsTried && !byCost.empty(); ++tried) {
        const Board level = levelOf(board, byCost.extract(byCost.begin()).mapped());
        if (!keepsStarts(board, level) || !level.hasLoop()) {
            continue;
        }
        TourVerdict verdict =
            findTour(level, [&](double share) { report(1 - (2 - share) / (4 << tried)); });
        if (verdict.answer == TourVerdict::Answer::found) {
            return Mending{changesBetween(board, level), verdict.circuit.cells.size()};
        }
        // findTour can miss a tour that is there. Its own circuit is shorter, and easier to find.
        if (tried >= kCheapestLevelsTried) {
            byCost.clear();
        }
        keep(std::move(verdict.circuit.cells));
    }
    return std::nullopt;
}

}  // namespace snake
