#include "levels/tour/cycle_cover.h"

#include <algorithm>
#include <utility>

namespace snake {
namespace {

// The neighbours in an order that varies, so that a search that is run again finds another way.
std::array<Cell, 4> shuffledAround(const Floor& floor, Cell cell, Random& random) {
    const std::array<Cell, 4>& around = floor.around(cell);
    const auto mask = static_cast<std::size_t>(random.next() % 4);
    return {around[mask], around[mask ^ 1U], around[mask ^ 2U], around[mask ^ 3U]};
}

}  // namespace

CycleCover::CycleCover(const Floor& floor) : floor_(&floor), links_(floor.mapSize().area()) {
    for (const Cell cell : floor.cells()) {
        link(cell, cell);
    }
}

std::vector<Cell> CycleCover::cycleFrom(Cell first) const {
    std::vector<Cell> cells{first};
    while (next(cells.back()) != first) {
        cells.push_back(next(cells.back()));
    }
    return cells;
}

void CycleCover::addCycle(std::span<const Cell> cells) {
    Cell before = cells.back();
    for (const Cell cell : cells) {
        link(std::exchange(before, cell), cell);
    }
}

int CycleCover::joinInto(Cell anchor) {
    Flags isTaken(links_.size());
    const std::vector<Cell> cycle = joinAround(anchor, isTaken);
    keepOnly(cycle);
    return static_cast<int>(cycle.size());
}

Cell CycleCover::joinIntoLongest() {
    Flags isTaken(links_.size());
    std::vector<Cell> longest;
    for (const Cell cell : floor_->cells()) {
        if (isTaken[cell] == 0 && next(next(cell)) != cell) {
            std::vector<Cell> cycle = joinAround(cell, isTaken);
            if (cycle.size() > longest.size()) {
                longest = std::move(cycle);
            }
        }
    }
    keepOnly(longest);
    return longest.empty() ? kNoCell : longest.front();
}

std::vector<Cell> CycleCover::joinAround(Cell anchor, Flags& isTaken) {
    std::vector<Cell> pending = cycleFrom(anchor);
    isTaken[kNoCell] = 1;
    for (const Cell cell : pending) {
        isTaken[cell] = 1;
    }
    for (std::size_t at = 0; at < pending.size(); ++at) {
        const Cell from = pending[at];
        for (const Direction side : kDirections) {
            if (isTaken[floor_->neighbour(from, side)] == 0 && spliceBeside(from, side, isTaken)) {
                for (Cell cell = next(from); isTaken[cell] == 0; cell = next(cell)) {
                    isTaken[cell] = 1;
                    pending.push_back(cell);
                }
                pending.push_back(from);
            }
        }
    }
    return cycleFrom(anchor);
}

// Joins another cycle, or a pair of holes, that lies along the far side of a square:
//
//     from > to             from   to
//                  becomes   v     ^
//     in  <  out             in    out
bool CycleCover::spliceBeside(Cell from, Direction side, const Flags& isTaken) {
    const Cell to = next(from);
    const Cell in = floor_->neighbour(from, side);
    const Cell out = floor_->neighbour(to, side);
    if (isTaken[out] != 0 || !mayRelink(from) || links_[in].isPinned || links_[out].isPinned) {
        return false;
    }
    if (isHole(in) && isHole(out)) {
        link(in, out);
    } else if (next(out) != in) {
        if (next(in) != out) {
            return false;
        }
        for (const Cell cell : cycleFrom(in)) {
            std::swap(links_[cell].next, links_[cell].before);
        }
    }
    link(from, in);
    link(out, to);
    return true;
}

void CycleCover::keepOnly(std::span<const Cell> cycle) {
    for (const Cell cell : floor_->cells()) {
        link(cell, cell);
    }
    if (!cycle.empty()) {
        addCycle(cycle);
    }
}

bool CycleCover::fillByChain(Cell hole, NewHoles newHoles, Random& random) {
    CellArray<Cell> takenBy(links_.size());
    searchChain(hole, newHoles, random, takenBy);
    return !isHole(hole);
}

void CycleCover::fillHoles(std::int64_t budget, Random& random, WorkMeter& work) {
    CellArray<Cell> takenBy(links_.size());
    for (const Cell hole : floor_->cells()) {
        if (!isHole(hole) || takenBy[hole] != kNoCell || budget < 0) {
            continue;
        }
        const std::vector<Cell> searched = searchChain(hole, NewHoles::forbidden, random, takenBy);
        budget -= std::ssize(searched);
        work.add(std::ssize(searched));
        // What a failed search has seen is of no use to later ones, and so stays marked.
        for (const Cell cell : searched) {
            takenBy[cell] = isHole(hole) ? takenBy[cell] : kNoCell;
        }
    }
}

// Breadth first through the cells whose exit is taken, as `takenBy` records, and which need
// another. The chain ends with one that can lead into the hole. Returns the cells searched.
std::vector<Cell> CycleCover::searchChain(Cell hole, NewHoles newHoles, Random& random,
                                          CellArray<Cell>& takenBy) {
    std::vector<Cell> searched{hole};
    takenBy[hole] = hole;
    const auto take = [&](Cell cell, Cell exit) {
        const Cell displaced = links_[exit].before;
        if (exit != kNoCell && takenBy[displaced] == kNoCell && mayRelink(displaced)) {
            takenBy[displaced] = cell;
            searched.push_back(displaced);
        }
    };
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile.
    for (std::size_t at = 0; at < searched.size(); ++at) {
        Cell cell = searched[at];
        if (floor_->areNeighbours(cell, hole)) {
            for (Cell exit = hole; isHole(hole); cell = takenBy[cell]) {
                const Cell givenUp = next(cell);
                link(cell, std::exchange(exit, givenUp));
            }
            break;
        }
        for (const Cell exit : shuffledAround(*floor_, cell, random)) {
            take(cell, exit);
        }
        if (newHoles == NewHoles::allowed && random.next() % 2 == 0) {
            take(cell, cell);
        }
    }
    return searched;
}

bool CycleCover::fillByBypass(Cell hole, Random& random) {
    std::vector<Cell> bypass = pathToCycle(hole, {}, random);
    const std::vector<Cell> otherHalf = pathToCycle(hole, bypass, random);
    if (otherHalf.empty()) {
        return false;
    }
    bypass.insert(bypass.end(), otherHalf.rbegin() + 1, otherHalf.rend());

    // Of the two stretches between its ends, the shorter one with no pinned cell is left out.
    std::vector<Cell> stretch = cycleFrom(bypass.front());
    const auto middle = std::ranges::find(stretch, bypass.back());
    const auto isUnpinned = [&](Cell cell) { return mayRelink(cell); };
    const bool firstMayGo = std::all_of(stretch.begin(), middle, isUnpinned);
    const bool secondMayGo = std::all_of(middle, stretch.end(), isUnpinned);
    if (secondMayGo && (!firstMayGo || stretch.end() - middle < middle - stretch.begin())) {
        stretch.erase(stretch.begin(), middle);
        std::ranges::reverse(bypass);
    } else if (firstMayGo) {
        stretch.erase(middle, stretch.end());
    } else {
        return false;
    }
    for (const Cell cell : std::span(stretch).subspan(1)) {
        link(cell, cell);
    }
    for (std::size_t at = 1; at < bypass.size(); ++at) {
        link(bypass[at - 1], bypass[at]);
    }
    return true;
}

// From a cell of the cycle, through holes, to `hole`. The search goes in a random order, to vary
// the result.
std::vector<Cell> CycleCover::pathToCycle(Cell hole, std::span<const Cell> avoided,
                                          Random& random) const {
    CellArray<Cell> towardsHole(links_.size());
    towardsHole[kNoCell] = towardsHole[hole] = hole;
    for (const Cell cell : avoided) {
        towardsHole[cell] = hole;
    }
    std::vector<Cell> pending{hole};
    while (!pending.empty()) {
        const auto pick = static_cast<std::size_t>(random.below(static_cast<int>(pending.size())));
        const Cell cell = std::exchange(pending[pick], pending.back());
        pending.pop_back();
        if (!isHole(cell)) {
            std::vector<Cell> path{cell};
            while (path.back() != hole) {
                path.push_back(towardsHole[path.back()]);
            }
            return path;
        }
        for (const Cell onward : floor_->around(cell)) {
            if (towardsHole[onward] == kNoCell && !links_[onward].isPinned) {
                towardsHole[onward] = cell;
                pending.push_back(onward);
            }
        }
    }
    return {};
}

}  // namespace snake
