#include "autopilot/planner/street_map.h"

#include <algorithm>
#include <utility>

namespace snake {

StreetMap::StreetMap(const Board& board, const Circuit& circuit)
    : stops_(board.mapSize().area()), stopAt_(board.mapSize().area()), stopCount_(circuit.size()) {
    for (const Cell cell : circuit.cells) {
        stopAt_[cell] = cell;
    }
    for (const auto [cell, twin] : circuit.spares) {
        stopAt_[cell] = twin;
    }
    lay(circuit, {});
    std::vector<Fork> forks = findForks(board, circuit);
    if (board.layout().wraps) {
        dropCrossedForks(circuit, forks);
    }
    lay(circuit, forks);
    // Partners that share a label have no real choice: one way would cut the circuit in two.
    const std::size_t useless = std::erase_if(forks, [&](Fork fork) {
        return stops_[fork.one].block == stops_[fork.other].block ||
               stops_[fork.one].corner == stops_[fork.other].corner;
    });
    if (useless > 0) {
        lay(circuit, forks);
    }
    linkStops(circuit);
}

// A cell has one partner at most, so the circuit's own crossings choose first.
std::vector<StreetMap::Fork> StreetMap::findForks(const Board& board,
                                                  const Circuit& circuit) const {
    const auto next = [&](Cell cell) { return stops_[cell].exits[0].to; };
    CellArray<std::uint8_t> isCrossing(cellCount());
    for (const Cell square : circuit.crossings) {
        isCrossing[square] = 1;
    }
    // A spare can stand in for its twin only if there is one way to it, and one way on.
    CellArray<std::uint8_t> isTwin(cellCount());
    for (const Circuit::Spare& spare : circuit.spares) {
        isTwin[spare.twin] = 1;
    }
    CellArray<std::uint8_t> isTaken(cellCount());
    const auto mayFork = [&](Cell cell) {
        return isTaken[cell] + isTwin[cell] + isTwin[next(cell)] == 0;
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

// The proof of safety needs a map that can be drawn flat: along the circuit, the forks on each side
// must nest like brackets. Only a board with open edges can break that.
void StreetMap::dropCrossedForks(const Circuit& circuit, std::vector<Fork>& forks) const {
    CellArray<const Fork*> forkAt(cellCount());
    for (const Fork& fork : forks) {
        forkAt[fork.one] = forkAt[fork.other] = &fork;
    }
    std::vector<Fork> nested;
    std::array<std::vector<const Fork*>, 2> openBySide;
    CellArray<std::uint8_t> isOpened(cellCount());
    for (const Cell cell : circuit.cells) {
        const Fork* fork = forkAt[cell];
        if (fork == nullptr) {
            continue;
        }
        std::vector<const Fork*>& open = openBySide.at(fork->isOnTheRight ? 1 : 0);
        if (std::exchange(isOpened[fork->one], 1) == 0) {
            open.push_back(fork);
            continue;
        }
        for (; open.back() != fork; open.pop_back()) {
            forkAt[open.back()->one] = forkAt[open.back()->other] = nullptr;
        }
        open.pop_back();
        nested.push_back(*fork);
    }
    forks = std::move(nested);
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
            Stop& stop = stops_[cell];
            stop.*label = mark;
            cell = stop.exits.at(label == &Stop::corner && stop.partner != kNoMark ? 1 : 0).to;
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

}  // namespace snake
