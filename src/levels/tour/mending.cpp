// Any circuit inside the outer walls is the tour of some level: remove the walls that it crosses,
// and wall off the floor that it leaves out. So this seeks the circuit with the fewest of both.
//  1. The first circuit goes round every 2x2 tile that has playable floor in it.
//  2. Simulated annealing reshapes it, through walls too.
//  3. exchangeCells undoes pairs of changes that lie too far apart for step 2.
//  4. After several attempts, the cheapest circuit wins whose level patchCycles can tour.
// Each step takes about as long for a cell on a level of any size.

#include "levels/tour/mending.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <utility>

#include "levels/start.h"
#include "levels/tour/circuit_annealer.h"
#include "levels/tour/cycle_cover.h"
#include "levels/tour/patching.h"

namespace snake {
namespace {

// The search is bounded by work, so that it gives one result everywhere.
constexpr int kFewestAttempts = 2;
constexpr int kMostAttempts = 16;
constexpr int kAttemptsTimesCells = 8'000;  // between those limits
constexpr int kExchangeWorkPerCell = 30;
constexpr int kMostLevelsTried = 24;
constexpr int kCheapestLevelsTried = 4;

// Pushing alone cannot move a circuit to the other side of a wall. Splitting it and joining the
// parts again can. The parts are joined as it warms, so that the cheapest bridges come first.
constexpr CircuitAnnealer::Schedule kSplitting{700, 500, 60, true};
constexpr CircuitAnnealer::Schedule kJoining{600, 800, 80};
constexpr CircuitAnnealer::Schedule kCooling{800, 400, 80};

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
    for (const Portal& portal : board.portals()) {
        gains[portal.cell] = -kStartCost;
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

// The portals stay, whatever `isWall` says of them.
Board withWalls(const Board& board, CellFlags isWall) {
    for (const Portal& portal : board.portals()) {
        isWall[portal.cell] = 1;
    }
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

// The level whose playable cells are those of the circuit.
Board levelOf(const Board& board, const std::vector<Cell>& circuit, WorkMeter& work) {
    CellFlags isWall = wallsBeside(board, circuit);
    const Board opened = withWalls(board, isWall);
    work.add(isWall.size());
    for (const Cell cell : opened.playableCells()) {
        isWall[cell] = 1;
    }
    for (const Cell cell : circuit) {
        isWall[cell] = 0;
    }
    // A cell with one way in is a dead end, which a tour need not visit. So it can stay floor.
    for (const Cell cell : opened.playableCells()) {
        const auto isWayIn = [&](Direction side) { return isWall[board.landing(cell, side)] == 0; };
        if (std::ranges::count_if(kDirections, isWayIn) <= 1) {
            isWall[cell] = 0;
        }
    }
    return withWalls(board, std::move(isWall));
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

// It passes through every room, however narrow the way there.
std::vector<Cell> circuitOfTiles(const Board& board, const Floor& inside) {
    CycleCover cover(inside);
    for (int y = 1; y < board.size().height; y += 2) {
        for (int x = 1; x < board.size().width; x += 2) {
            const std::array tile = inside.squareAt(board.cellAt({x, y}));
            if (std::ranges::any_of(tile, [&](Cell cell) { return board.isPlayable(cell); })) {
                cover.addCycle(tile);
            }
        }
    }
    for (const Cell cell : inside.cells()) {
        if (cover.isHole(cell) && !board.isPlayable(cell)) {
            cover.pin(cell);
        }
    }
    const Cell anchor = cover.joinIntoLongest();
    return anchor == kNoCell ? std::vector<Cell>{} : cover.cycleFrom(anchor);
}

// Circuits by the number of changes that they need, and then by the look of those.
using Candidates = std::multimap<std::pair<int, int>, std::vector<Cell>>;

void addTo(Candidates& candidates, std::span<const Cell> circuit, const CellArray<int>& gains) {
    std::pair cost(0, 0);
    for (const Cell cell : circuit) {
        cost.first -= gains[cell] / kChangeCost;
        cost.second -= gains[cell];
    }
    if (!circuit.empty()) {
        candidates.emplace(cost, std::vector(circuit.begin(), circuit.end()));
    }
}

// findTour tries patchCycles last, and so finds a tour wherever that does.
std::optional<Mending> firstWithTour(const Board& board, Candidates& candidates,
                                     const CellArray<int>& gains, WorkMeter& work) {
    for (int tried = 0; tried < kMostLevelsTried && !candidates.empty(); ++tried) {
        const Board level = levelOf(board, candidates.begin()->second, work);
        candidates.erase(candidates.begin());
        work.add(board.size().area());
        if (!keepsStarts(board, level) || !level.hasLoop()) {
            continue;
        }
        std::vector<Cell> found = patchCycles(Floor(level, Floor::Edges::asOnTheBoard), work);
        if (found.size() == level.playableCells().size()) {
            return Mending{changesBetween(board, level), found.size()};
        }
        // Patching can miss a tour that is there. Its own circuit is shorter, and easier to find.
        if (tried >= kCheapestLevelsTried && !found.empty()) {
            candidates.clear();
        }
        addTo(candidates, found, gains);
    }
    return std::nullopt;
}

}  // namespace

std::optional<Mending> mendForTour(const Board& board, const Circuit& longest,
                                   const OnProgress& progress) {
    if (longest.cells.size() == board.playableCells().size()) {
        return Mending{{}, longest.cells.size()};
    }
    const int area = board.size().area();
    const int attempts = std::clamp(kAttemptsTimesCells / area, kFewestAttempts, kMostAttempts);
    const int workPerCell =
        (kSplitting.sweeps + kJoining.sweeps) / 2 + kCooling.sweeps + kExchangeWorkPerCell;
    WorkMeter work(progress, std::int64_t{attempts} * workPerCell * area);

    const CellArray<int> gains = gainsOf(board);
    work.add(area);
    const Board open({.size = board.size(), .wraps = board.layout().wraps});
    const Floor inside(open, Floor::Edges::asOnTheBoard);
    work.add(area);
    Candidates candidates;
    addTo(candidates, longest.cells, gains);
    const Point head = board.layout().head;
    const Point corner{std::max(head.x - 1, 1), std::max(head.y - 1, 1)};
    addTo(candidates, inside.squareAt(board.cellAt(corner)), gains);
    const std::vector<Cell> tiles = circuitOfTiles(board, inside);
    addTo(candidates, tiles, gains);
    work.add(area);

    // Every other attempt starts afresh, and the rest refine the cheapest circuit.
    Random random(0);
    CircuitAnnealer annealer(inside, gains, random, work);
    for (int attempt = 0; attempt < attempts; ++attempt) {
        if (attempt % 2 == 0 && !tiles.empty()) {
            annealer.startFrom(tiles);
            annealer.run(kSplitting);
            annealer.run(kJoining);
            annealer.startFrom(annealer.labelCycles());
        } else {
            annealer.startFrom(candidates.begin()->second);
        }
        annealer.run(kCooling);
        addTo(candidates,
              exchangeCells(inside, gains, annealer.labelCycles(), kExchangeWorkPerCell, random,
                            work),
              gains);
    }
    return firstWithTour(board, candidates, gains, work);
}

}  // namespace snake
