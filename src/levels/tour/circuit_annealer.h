#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <span>
#include <utility>
#include <vector>

#include "base/random.h"
#include "levels/tour/floor.h"
#include "levels/tour/work_meter.h"

namespace snake {

// Simulated annealing that raises the sum of `gains` over a circuit. It pushes one link at a time
// sideways, across a square of four cells: the BFACF algorithm for lattice polygons.
class CircuitAnnealer {
public:
    // A temperature is the chance of taking a loss of 1, in thousandths. Whole numbers round alike
    // everywhere.
    struct Schedule {
        int firstTemperature;
        int lastTemperature;
        int sweeps;  // each tries one push at every cell of a cycle
        bool maySplit = false;
    };

    CircuitAnnealer(const Floor& floor, const CellArray<int>& gains, Random& random,
                    WorkMeter& work)
        : floor_(floor),
          gains_(gains),
          random_(random),
          work_(work),
          next_(gains.size()),
          before_(gains.size()),
          label_(gains.size()),
          joinedTo_(gains.size()) {}

    void startFrom(std::span<const Cell> circuit) {
        next_.fill(kNoCell);
        for (Cell last = circuit.back(); const Cell cell : circuit) {
            link(std::exchange(last, cell), cell);
        }
    }

    // Cycles that an earlier run split off are joined wherever they come to lie side by side.
    void run(const Schedule& schedule) {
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

    // Labels every cycle, and returns the longest.
    std::vector<Cell> labelCycles() {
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

    //     from > to     The link moves to the far side of the square. Where the cycle already comes
    //                   from `left`, `from` drops out; otherwise `left` joins it. The same goes for
    //     left   right  `right` and `to`.
    void push(Cell from, bool maySplit) {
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
        label_[left] = label_[right] = label_[from];
    }

    Cell cycleOf(Cell cell) {
        Cell label = label_[cell];
        while (joinedTo_[label] != label) {
            joinedTo_[label] = joinedTo_[joinedTo_[label]];
            label = joinedTo_[label];
        }
        return label;
    }

    const Floor& floor_;
    const CellArray<int>& gains_;
    Random& random_;
    WorkMeter& work_;
    CellArray<Cell> next_;
    CellArray<Cell> before_;
    CellArray<Cell> label_;                    // a cell that its cycle had when the run began
    CellArray<Cell> joinedTo_;                 // by label: a union-find forest
    std::array<std::uint64_t, 19> chances_{};  // by loss, out of 2^32. No greater loss is taken.
};

}  // namespace snake
