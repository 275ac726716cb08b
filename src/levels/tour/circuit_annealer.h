#pragma once

#include <array>
#include <cstdint>
#include <span>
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
                    WorkMeter& work);

    void startFrom(std::span<const Cell> circuit);
    // Cycles that an earlier run split off are joined wherever they come to lie side by side.
    void run(const Schedule& schedule);
    // Labels every cycle, and returns the longest.
    std::vector<Cell> labelCycles();

private:
    bool isOn(Cell cell) const { return next_[cell] != kNoCell; }
    void link(Cell from, Cell to);
    void setTemperature(int chance);
    void push(Cell from, bool maySplit);
    Cell cycleOf(Cell cell);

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
