#include "levels/tour/patching.h"

#include <algorithm>
#include <cstddef>
#include <set>
#include <utility>
#include <vector>

#include "levels/tour/cycle_counter.h"
#include "levels/tour/tour.h"
#include "support/helpers.h"

namespace snake {
namespace {

bool isACircuit(const Floor& floor, const std::vector<Cell>& cells) {
    const auto areApart = [&](Cell one, Cell other) { return !floor.areNeighbours(one, other); };
    return cells.size() >= 4 && std::set(cells.begin(), cells.end()).size() == cells.size() &&
           std::ranges::adjacent_find(cells, areApart) == cells.end() &&
           !areApart(cells.back(), cells.front());
}

// Odd sides with open edges give cycles of odd length, which a matching finds hardest.
TEST(Patching, GivesOnlyCircuitsAndFindsNearlyEveryTourOfASmallFloor) {
    Random random(1);
    int tours = 0;
    int patched = 0;
    for (int level = 0; level < 300; ++level) {
        Layout layout{.size = {4 + level % 3, 4 + level % 5}, .wraps = level % 2 == 1};
        for (int wall = 0; wall < level % 7; ++wall) {
            layout.innerWalls.push_back(
                {1 + random.below(layout.size.width), 4 + random.below(layout.size.height - 3)});
        }
        const Board board(layout);
        const Floor floor(board, Floor::Edges::asOnTheBoard);
        WorkMeter work;
        const std::vector<Cell> cells = patchCycles(floor, work);
        EXPECT_TRUE(cells.empty() || isACircuit(floor, cells)) << level;
        tours += findTour(board).answer == TourVerdict::Answer::found ? 1 : 0;
        patched += std::ssize(cells) == floor.size() ? 1 : 0;
    }
    EXPECT_GT(tours, 100);
    EXPECT_LE(patched, tours);
    EXPECT_GE(100 * patched, 95 * tours);
}

TEST(Patching, ExchangesTwoCellsThatLieFarApart) {
    const Board holed({.size = {40, 8}, .innerWalls = {{5, 5}, {36, 5}}});
    const Board open({.size = holed.size()});
    const Floor floor(open, Floor::Edges::closed);
    const Circuit around = findCircuit(holed);
    ASSERT_EQ(around.size(), floor.size() - 2);
    Random random(0);
    WorkMeter work;
    const std::vector<Cell> cells = exchangeCells(floor, CellArray<int>(open.mapSize().area(), 8),
                                                  around.cells, 30, random, work);
    EXPECT_TRUE(isACircuit(floor, cells));
    EXPECT_EQ(std::ssize(cells), floor.size());
}

TEST(CycleCounter, AgreesWithAWalkAlongTheLinks) {
    constexpr int kCells = 12;
    CycleCounter counter(kCells + 1);
    CellArray<std::set<Cell>> links(kCells + 1);
    const auto cellsJoinedTo = [&](Cell start) {
        std::set joined{start};
        for (std::size_t before = 0; std::exchange(before, joined.size()) < joined.size();) {
            for (const Cell cell : joined) {
                joined.insert(links[cell].begin(), links[cell].end());
            }
        }
        return joined;
    };
    Random random(1);
    int mostCycles = 0;
    for (int step = 0; step < 1'500; ++step) {
        const Cell one = 1 + random.below(kCells);
        const Cell other = 1 + (one + random.below(kCells - 1)) % kCells;
        if (links[one].erase(other) + links[other].erase(one) > 0) {
            counter.cut(one, other);
        } else if (links[one].size() < 2 && links[other].size() < 2) {
            links[one].insert(other);
            links[other].insert(one);
            counter.link(one, other);
        }
        std::set<std::set<Cell>> cycles;
        for (Cell cell = 1; cell <= kCells; ++cell) {
            const std::set<Cell> joined = cellsJoinedTo(cell);
            if (std::ranges::all_of(joined, [&](Cell each) { return links[each].size() == 2; })) {
                cycles.insert(joined);
            }
        }
        ASSERT_EQ(counter.cycleCount(), std::ssize(cycles)) << step;
        ASSERT_EQ(counter.lengthAt(one), std::ssize(cellsJoinedTo(one))) << step;
        ASSERT_EQ(counter.areJoined(one, other), cellsJoinedTo(one).contains(other)) << step;
        mostCycles = std::max(mostCycles, counter.cycleCount());
    }
    EXPECT_GE(mostCycles, 2);
}

}  // namespace
}  // namespace snake
