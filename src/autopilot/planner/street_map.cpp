#include "autopilot/planner/street_map.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace snake {
namespace {

Winding windingOfMove(const Board& board, Cell from, Cell to) {
    const Point step = board.pointOf(to) - board.pointOf(from);
    return static_cast<Winding>((std::abs(step.x) > 1 ? 1 : 0) + (std::abs(step.y) > 1 ? 2 : 0));
}

}  // namespace

StreetMap::StreetMap(const Board& board, const Circuit& circuit)
    : stops_(board.mapSize().area()), stopAt_(board.mapSize().area()), stopCount_(circuit.size()) {
    for (const Cell cell : circuit.cells) {
        stopAt_[cell] = cell;
    }
    for (const auto [cell, original] : circuit.spares) {
        stopAt_[cell] = original;
    }
    lay(circuit, {});
    std::vector<Fork> forks = findForks(board, circuit);
    // Partners that share a label have no real choice: one way would link that label to itself.
    const auto isUseless = [&](Fork fork) {
        return stops_[fork.one].block == stops_[fork.other].block ||
               stops_[fork.one].corner == stops_[fork.other].corner;
    };
    do {
        lay(circuit, forks);
    } while (std::erase_if(forks, isUseless) > 0);
    linkStops(circuit);
    // Euler's formula: a flat map has two more labels than forks, and a torus has as many.
    isTorus_ = markCount_ - cellCount() == std::ssize(forks);
    if (isTorus_) {
        windings_ = CellArray<std::array<Winding, 2>>(cellCount());
        measureWindings(board, circuit, &Stop::block);
        measureWindings(board, circuit, &Stop::corner);
    }
}

// A cell has one partner at most, so the circuit's own crossings get their forks first.
std::vector<StreetMap::Fork> StreetMap::findForks(const Board& board,
                                                  const Circuit& circuit) const {
    const auto next = [&](Cell cell) { return stops_[cell].exits[0].to; };
    CellArray<std::uint8_t> isCrossing(cellCount());
    for (const Cell square : circuit.crossings) {
        isCrossing[square] = 1;
    }
    // A spare can replace a cell only if that has one way in and one way out.
    CellArray<std::uint8_t> hasSpare(cellCount());
    for (const Circuit::Spare& spare : circuit.spares) {
        hasSpare[spare.original] = 1;
    }
    CellArray<std::uint8_t> isTaken(cellCount());
    const auto mayFork = [&](Cell cell) {
        return isTaken[cell] + hasSpare[cell] + hasSpare[next(cell)] == 0;
    };
    std::vector<Fork> forks;
    for (const bool crossingsOnly : {true, false}) {
        for (const Cell cell : circuit.cells) {
            if (!mayFork(cell)) {
                continue;
            }
            const Direction right = turnedRight(board.directionBetween(cell, next(cell)));
            for (const Direction side : {right, opposite(right)}) {
                const Cell beside = board.neighbour(cell, side);
                const Cell partner = board.neighbour(next(cell), side);
                const Cell square = std::min({cell, next(cell), beside, partner});
                if (next(partner) == beside && mayFork(cell) && mayFork(partner) &&
                    (isCrossing[square] != 0 || !crossingsOnly)) {
                    forks.push_back({cell, partner, side == right});
                    isTaken[cell] = isTaken[partner] = 1;
                }
            }
        }
    }
    return forks;
}

void StreetMap::lay(const Circuit& circuit, std::span<const Fork> forks) {
    Cell before = circuit.cells.back();
    for (const Cell cell : circuit.cells) {
        stops_[std::exchange(before, cell)] = {.exits = {{{.to = cell}, {}}}};
    }
    for (const auto [one, other, isOnTheRight] : forks) {
        Stop& first = stops_[one];
        Stop& second = stops_[other];
        if (isOnTheRight) {
            std::swap(first.exits[0], second.exits[0]);
        }
        first.exits[1] = second.exits[0];
        second.exits[1] = first.exits[0];
        first.partner = other;
        second.partner = one;
    }
    markCount_ = cellCount();
    labelCycles(circuit, &Stop::block);
    labelCycles(circuit, &Stop::corner);
}

void StreetMap::labelCycles(const Circuit& circuit, Mark Stop::* label) {
    for (Cell cell : circuit.cells) {
        const Mark mark = markCount_;
        markCount_ += stops_[cell].*label == kNoMark ? 1 : 0;
        while (stops_[cell].*label == kNoMark) {
            stops_[cell].*label = mark;
            cell = nextInLabel(cell, label);
        }
    }
}

void StreetMap::linkStops(const Circuit& circuit) {
    for (const Cell cell : circuit.cells) {
        Stop& stop = stops_[cell];
        for (Exit& exit : stop.exits) {
            if (exit.to == kNoMark) {
                continue;
            }
            Stop& next = stops_[exit.to];
            next.entries.at(next.entries[0] == kNoMark ? 0 : 1) = cell;
            if (stop.partner != kNoMark) {
                exit.enters = next.block != stop.block ? next.block : next.corner;
            }
        }
    }
}

void StreetMap::measureWindings(const Board& board, const Circuit& circuit, Mark Stop::* label) {
    CellArray<Winding> inLabel(cellCount());  // from the label's first cell
    CellArray<std::uint8_t> isMeasured(cellCount());
    for (Cell cell : circuit.cells) {
        for (Winding winding = 0; std::exchange(isMeasured[cell], std::uint8_t{1}) == 0;) {
            inLabel[cell] = winding;
            const Cell next = nextInLabel(cell, label);
            winding ^= windingOfMove(board, cell, next);
            cell = next;
        }
    }
    const std::size_t exit = label == &Stop::block ? 1 : 0;
    for (const Cell cell : circuit.cells) {
        if (stops_[cell].partner != kNoMark) {
            const Cell to = stops_[cell].exits.at(exit).to;
            windings_[cell].at(exit) = inLabel[cell] ^ windingOfMove(board, cell, to) ^ inLabel[to];
        }
    }
}

// Each block is a cycle, and to swap the exits of two partners joins their cycles into one.
CellArray<Cell> StreetMap::tourAlong(std::span<const Cell> path) const {
    CellArray<Cell> next(cellCount());
    for (Cell cell = 0; cell < cellCount(); ++cell) {
        next[cell] = stops_[cell].exits.front().to;
    }
    CellArray<std::uint8_t> isOnPath(cellCount());
    for (std::size_t at = 0; at + 1 < path.size(); ++at) {
        const Cell from = stopAt(path[at]);
        const Cell partner = stops_[from].partner;
        isOnPath[from] = 1;
        if (partner != kNoMark && next[partner] == stopAt(path[at + 1])) {
            std::swap(next[from], next[partner]);
        }
    }
    std::vector<Cell> joined;
    CellArray<std::uint8_t> isJoined(cellCount());
    const auto addCycle = [&](Cell cell) {
        for (; cell != kNoMark && isJoined[cell] == 0; cell = next[cell]) {
            isJoined[cell] = 1;
            joined.push_back(cell);
        }
    };
    addCycle(stopAt(path.back()));
    // NOLINTNEXTLINE(modernize-loop-convert): it grows meanwhile.
    for (std::size_t at = 0; at < joined.size(); ++at) {
        const Cell cell = joined[at];
        const Cell partner = stops_[cell].partner;
        if (partner != kNoMark && isJoined[partner] + isOnPath[cell] + isOnPath[partner] == 0) {
            addCycle(partner);
            std::swap(next[cell], next[partner]);
        }
    }
    return next;
}

Cell StreetMap::nextInLabel(Cell cell, Mark Stop::* label) const {
    const Stop& stop = stops_[cell];
    return stop.exits.at(label == &Stop::corner && stop.partner != kNoMark ? 1 : 0).to;
}

}  // namespace snake
