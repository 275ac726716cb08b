#include "levels/tour/tour.h"

#include <algorithm>
#include <utility>

#include "levels/tour/hill_climber.h"
#include "levels/tour/patching.h"
#include "levels/tour/two_factor.h"

namespace snake {
namespace {

// The search is bounded by work, so that it gives one result everywhere. It makes some attempts for
// each cell. Each copies the map, so there are no more than the budget divided by the map's cells.
constexpr int kAttemptsPerCell = 1;
constexpr int kAttemptBudget = 8'000'000;
constexpr int kAttemptsPerRound = 16;

// A floor cut into columns and rows, two cells wide or one. Each list has where they begin.
struct Grid {
    std::vector<int> columns;
    std::vector<int> rows;
};

std::vector<int> pairsFrom(int first, int mapSide) {
    std::vector<int> starts;
    for (int start = first; start < mapSide; start += 2) {
        starts.push_back(start);
    }
    return starts;
}

// A side of odd length needs one column or row that is one cell wide. It goes in the middle, where
// its two-cell tiles can be joined from either side.
std::vector<int> pairsAroundThinLine(int mapSide) {
    std::vector<int> starts = pairsFrom(1, mapSide);
    if (mapSide % 2 == 1) {
        const auto thin = starts.begin() + std::ssize(starts) / 2;
        std::for_each(thin, starts.end(), [](int& start) { ++start; });
        starts.insert(thin, *thin - 1);
    }
    return starts;
}

// A clockwise cycle round each tile of the grid that is all floor. A tile is where a column and a
// row cross.
CycleCover coverByTiles(const Floor& floor, const Grid& grid) {
    CycleCover cover(floor);
    const int width = floor.mapSize().width;
    for (std::size_t row = 0; row + 1 < grid.rows.size(); ++row) {
        for (std::size_t column = 0; column + 1 < grid.columns.size(); ++column) {
            const Cell first = grid.rows[row] * width + grid.columns[column];
            const int across = grid.columns[column + 1] - grid.columns[column] - 1;
            const int down = (grid.rows[row + 1] - grid.rows[row] - 1) * width;
            if (across == 0 || down == 0) {
                cover.addCycle(std::array{first, first + across + down});
            } else if (floor.hasSquare(first)) {
                cover.addCycle(floor.squareAt(first));
            }
        }
    }
    return cover;
}

// The squares that lie between two tiles, along a side of both.
std::vector<Cell> crossingsOf(const Floor& floor, const Grid& grid) {
    const auto isLine = [](const std::vector<int>& starts, int place) {
        return std::ranges::binary_search(starts, place + 1);
    };
    std::vector<Cell> crossings;
    const int width = floor.mapSize().width;
    for (const Cell cell : floor.cells()) {
        if (isLine(grid.columns, cell % width) != isLine(grid.rows, cell / width)) {
            crossings.push_back(cell);
        }
    }
    return crossings;
}

// The four ways to lay 2x2 tiles, those that cover most first.
std::vector<Grid> gridsByFit(const Floor& floor) {
    const auto [width, height] = floor.mapSize();
    std::array<int, 4> tiles{};
    for (const Cell cell : floor.cells()) {
        tiles.at(static_cast<std::size_t>(cell % width % 2 + cell / width % 2 * 2)) +=
            floor.hasSquare(cell) ? 1 : 0;
    }
    std::array order{3, 2, 1, 0};
    std::ranges::sort(order, std::greater{}, [&](int offset) {
        return std::pair(tiles.at(static_cast<std::size_t>(offset)), offset);
    });
    std::vector<Grid> grids;
    grids.reserve(order.size());
    for (const int offset : order) {
        grids.push_back({pairsFrom(offset % 2, width), pairsFrom(offset / 2, height)});
    }
    return grids;
}

// Joining grows this cycle two cells at a time, and so fills any maze of two-wide corridors.
CycleCover coverByOneTile(const Floor& floor) {
    CycleCover cover(floor);
    const auto cells = floor.cells();
    const auto first =
        std::ranges::find_if(cells, [&](Cell cell) { return floor.hasSquare(cell); });
    if (first != cells.end()) {
        cover.addCycle(floor.squareAt(*first));
    }
    return cover;
}

// A 2-factor if there is one, and otherwise the first cycle that a walk closes.
CycleCover coverByTwoFactor(const Floor& floor, WorkMeter& work) {
    CycleCover cover(floor);
    const TwoFactor found = findTwoFactor(floor, work);
    for (const std::vector<Cell>& cycle : found.cycles) {
        cover.addCycle(cycle);
    }
    CellArray<std::uint8_t> isSeen(floor.mapSize().area());
    std::vector walk{kNoCell, floor.cells().front()};
    while (found.cycles.empty() && std::exchange(isSeen[walk.back()], std::uint8_t{1}) == 0) {
        const Cell before = walk[walk.size() - 2];
        walk.push_back(std::ranges::max(floor.around(walk.back()), {},
                                        [&](Cell next) { return next == before ? -1 : next; }));
    }
    if (found.cycles.empty() && std::ranges::count(walk, kNoCell) == 1) {
        cover.addCycle({std::ranges::find(walk, walk.back()) + 1, walk.end()});
    }
    return cover;
}

// Keeps the best circuit from several starts.
class MultiStartSearch {
public:
    MultiStartSearch(const Floor& floor, WorkMeter& work)
        : floor_(floor), work_(work), bound_(floor.size()) {
        if (const std::optional<Obstacle> colours = findUnequalColours(floor)) {
            bound_ = 2 * colours->fewerCells;
        }
    }

    const Circuit& best() const { return best_; }
    // Whether no circuit can be longer, and every cell off this one is a spare.
    bool isOptimal() const {
        return best_.size() == bound_ && bound_ + std::ssize(best_.spares) == floor_.size();
    }

    void climbFrom(CycleCover cover, const Grid& grid, int attempts) {
        work_.add(floor_.size());
        const Cell anchor = isOptimal() ? kNoCell : cover.joinIntoLongest();
        if (anchor == kNoCell) {
            return;
        }
        work_.add(floor_.size());
        HillClimber climber(std::move(cover), anchor, random_);
        keepIfBetter(climber, grid);
        for (; attempts > 0 && !isOptimal(); attempts -= kAttemptsPerRound) {
            for (int left = std::min(attempts, kAttemptsPerRound); left > 0; --left) {
                work_.add(floor_.size());
                climber.lengthen(1);
            }
            keepIfBetter(climber, grid);
        }
    }

    void climbFromTiles(const Grid& grid, int attempts) {
        if (!isOptimal()) {
            CycleCover cover = coverByTiles(floor_, grid);
            cover.fillHoles(kAttemptBudget, random_, work_);
            climbFrom(std::move(cover), grid, attempts);
        }
    }

private:
    void keepIfBetter(const HillClimber& climber, const Grid& grid) {
        work_.add(floor_.size());
        if (climber.length() < best_.size()) {
            return;
        }
        Circuit circuit{.cells = climber.cells()};
        findSpares(floor_, circuit);
        if (circuit.size() > best_.size() || circuit.spares.size() > best_.spares.size()) {
            best_ = std::move(circuit);
            best_.crossings = crossingsOf(floor_, grid);
        }
    }

    const Floor& floor_;
    WorkMeter& work_;
    int bound_;
    Random random_{0};
    Circuit best_;
};

// A tour of an open board, or with two odd sides a circuit that leaves one spare.
Circuit circuitOfOpenBoard(const Floor& floor, WorkMeter& work) {
    const auto [width, height] = floor.mapSize();
    const Grid grid{pairsAroundThinLine(width), pairsAroundThinLine(height)};
    CycleCover cover = coverByTiles(floor, grid);
    work.add(floor.size());
    // Where a thin column and a thin row cross, a cell is left over. Tiles are joined from the top
    // left, so the two-cell tiles above it and to its left both join one 2x2 tile. The left-over
    // cell is then a spare for that tile's bottom right cell.
    Circuit circuit{.cells = cover.cycleFrom(cover.joinIntoLongest()),
                    .crossings = crossingsOf(floor, grid)};
    work.add(floor.size());
    findSpares(floor, circuit);
    return circuit;
}

// The longest circuit that a bounded search finds, which is empty if it finds none. On a floor made
// of 2x2 blocks on one grid, it is a tour.
Circuit searchCircuit(const Floor& floor, WorkMeter& work) {
    const std::vector<Grid> grids = gridsByFit(floor);
    MultiStartSearch search(floor, work);
    search.climbFrom(coverByTiles(floor, grids.front()), grids.front(), 0);
    search.climbFrom(coverByOneTile(floor), grids.front(), 0);
    const int attempts =
        std::min(kAttemptsPerCell * floor.size(), kAttemptBudget / floor.mapSize().area());
    for (const Grid& grid : grids) {
        search.climbFromTiles(grid, attempts);
    }
    if (!search.isOptimal()) {
        search.climbFrom(coverByTwoFactor(floor, work), grids.front(), attempts);
    }
    return search.best();
}

Circuit circuitWithinEdges(const Board& board, WorkMeter& work) {
    const Floor floor(board, Floor::Edges::closed);
    work.add(floor.size());
    return board.layout().innerWalls.empty() ? circuitOfOpenBoard(floor, work)
                                             : searchCircuit(floor, work);
}

// The reasons that are easiest to see in a picture come first.
std::optional<Obstacle> findObstacle(const Floor& floor, WorkMeter& work) {
    for (const auto find : {findCutCell, findUnequalColours, findForcedContradiction}) {
        work.add(floor.size());
        if (const std::optional<Obstacle> obstacle = find(floor)) {
            return obstacle;
        }
    }
    return findUncoverableCell(floor, work);
}

TourVerdict verdictFrom(Circuit circuit, const Board& board, WorkMeter& work) {
    const Floor floor(board, Floor::Edges::asOnTheBoard);
    if (board.layout().wraps && circuit.size() < floor.size()) {
        Circuit across = searchCircuit(floor, work);
        if (across.size() > circuit.size() || isSureToWin(board, across)) {
            circuit = std::move(across);
        }
    }
    std::optional<Obstacle> obstacle;
    if (circuit.size() < floor.size() && !board.portals().empty()) {
        obstacle = findNeedOfPortals(floor);
    }
    if (circuit.size() < floor.size() && !obstacle) {
        obstacle = findObstacle(floor, work);
    }
    if (circuit.size() < floor.size() && !obstacle) {
        CompleteSearch search = searchCompletely(floor, work);
        if (!search.tour.empty()) {
            circuit = {.cells = std::move(search.tour)};
        } else if (!search.gaveUp) {
            obstacle = {.kind = Obstacle::Kind::everyWayTried};
        }
    }
    using enum TourVerdict::Answer;
    const TourVerdict::Answer withoutTour = obstacle ? none : unknown;
    const bool isSure = isSureToWin(board, circuit);
    return {circuit.size() == floor.size() ? found : withoutTour, obstacle, std::move(circuit),
            isSure};
}

// Patching comes last, so that it changes no circuit that an earlier search settles.
TourVerdict afterPatching(TourVerdict verdict, const Board& board, WorkMeter& work) {
    if (verdict.answer != TourVerdict::Answer::unknown) {
        return verdict;
    }
    std::vector<Cell> cells = patchCycles(Floor(board, Floor::Edges::asOnTheBoard), work);
    if (cells.size() < board.playableCells().size()) {
        return verdict;
    }
    return {.answer = TourVerdict::Answer::found,
            .circuit = {.cells = std::move(cells), .crossings = verdict.circuit.crossings},
            .isSureToWin = true};
}

}  // namespace

TourVerdict findTour(const Board& board, const OnProgress& progress) {
    WorkMeter work(progress);
    return afterPatching(verdictFrom(circuitWithinEdges(board, work), board, work), board, work);
}

Circuit findCircuit(const Board& board, WorkMeter& work) {
    Circuit circuit = circuitWithinEdges(board, work);
    if (isSureToWin(board, circuit)) {
        return circuit;
    }
    const TourVerdict verdict = verdictFrom(std::move(circuit), board, work);
    return verdict.isSureToWin ? verdict.circuit : afterPatching(verdict, board, work).circuit;
}

Circuit findCircuit(const Board& board) {
    WorkMeter work;
    return findCircuit(board, work);
}

}  // namespace snake
