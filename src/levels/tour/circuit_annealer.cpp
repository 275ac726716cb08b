#include "levels/tour/circuit_annealer.h"

#include <cstddef>
#include <iterator>
#include <utility>

namespace snake {

CircuitAnnealer::CircuitAnnealer(const Floor& floor, const CellArray<int>& gains, Random& random,
                                 WorkMeter& work)
    : floor_(floor),
      gains_(gains),
      random_(random),
      work_(work),
      next_(gains.size()),
      before_(gains.size()),
      label_(gains.size()),
      joinedTo_(gains.size()) {}

void CircuitAnnealer::startFrom(std::span<const Cell> circuit) {
    next_.fill(kNoCell);
    for (Cell last = circuit.back(); const Cell cell : circuit) {
        link(std::exchange(last, cell), cell);
    }
}

void CircuitAnnealer::run(const Schedule& schedule) {
    const auto [first, last, sweeps, maySplit] = schedule;
    labelCycles();
    for (int sweep = 1; sweep <= sweeps; ++sweep) {
        setTemperature(first + (last - first) * sweep / sweeps);
        for (const Cell cell : floor_.cells()) {
            if (isOn(cell)) {
                push(cell, maySplit);
            }
        }
        work_.add(floor_.size());
    }
}

void CircuitAnnealer::link(Cell from, Cell to) {
    next_[from] = to;
    before_[to] = from;
}

void CircuitAnnealer::setTemperature(int chance) {
    std::uint64_t share = std::uint64_t{1} << 32U;
    for (std::uint64_t& each : chances_) {
        each = share;
        share = share * static_cast<std::uint64_t>(chance) / 1'000;
    }
}

//     from > to     The link moves to the far side of the square. Where the cycle already comes
//                   from `left`, `from` drops out; otherwise `left` joins it. The same goes for
//     left   right  `right` and `to`.
void CircuitAnnealer::push(Cell from, bool maySplit) {
    const std::uint64_t dice = random_.next();
    const Cell to = next_[from];
    const Cell left = floor_.around(from)[dice % 4];
    const Cell right = floor_.around(to)[dice % 4];
    const bool dropsFrom = left == before_[from];
    const bool dropsTo = right == next_[to];
    if (left == kNoCell || left == to || right == from) {
        return;
    }
    // If the far side is a link too, the square's other two sides take the place of both. That
    // splits one cycle, or joins two.
    if (next_[right] == left) {
        if (!dropsFrom && !dropsTo && (maySplit || cycleOf(from) != cycleOf(left))) {
            link(from, left);
            link(right, to);
            if (!maySplit) {
                joinedTo_[cycleOf(from)] = cycleOf(left);
            }
        }
        return;
    }
    if (isOn(left) != dropsFrom || isOn(right) != dropsTo) {
        return;
    }
    const int loss =
        (dropsFrom ? gains_[from] : -gains_[left]) + (dropsTo ? gains_[to] : -gains_[right]);
    if (loss > 0 &&
        (loss >= std::ssize(chances_) || dice >> 32U >= chances_[static_cast<std::size_t>(loss)])) {
        return;
    }
    link(from, dropsFrom ? kNoCell : left);
    link(left, right);
    if (dropsTo) {
        link(to, kNoCell);
    } else {
        link(right, to);
    }
    label_[left] = label_[right] = label_[from];
}

std::vector<Cell> CircuitAnnealer::labelCycles() {
    label_.fill(kNoCell);
    std::vector<Cell> longest;
    for (const Cell first : floor_.cells()) {
        std::vector<Cell> cycle;
        joinedTo_[first] = first;
        for (Cell cell = first; isOn(cell) && label_[cell] == kNoCell; cell = next_[cell]) {
            label_[cell] = first;
            cycle.push_back(cell);
        }
        if (cycle.size() > longest.size()) {
            longest = std::move(cycle);
        }
    }
    work_.add(floor_.size());
    return longest;
}

Cell CircuitAnnealer::cycleOf(Cell cell) {
    Cell label = label_[cell];
    while (joinedTo_[label] != label) {
        joinedTo_[label] = joinedTo_[joinedTo_[label]];
        label = joinedTo_[label];
    }
    return label;
}

}  // namespace snake
