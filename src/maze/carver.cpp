#include "maze/carver.h"

#include <bit>

namespace snake {

constinit const Carver::Picks Carver::kPicks = [] {
    Picks picks{};
    for (Sides sides = 1; sides < picks.size(); ++sides) {
        std::size_t draw = 0;
        for (const Direction side : kDirections) {
            const bool isInSet = ((sides >> indexOf(side)) & 1U) != 0;
            for (int share = isInSet ? kDraws / std::popcount(sides) : 0; share > 0; --share) {
                picks[sides][draw++] = side;
            }
        }
    }
    return picks;
}();

Carver::Carver(Size size, Seed seed)
    : maze_(size),
      unvisited_(size),
      random_(seed),
      current_{random_.below(size.width), 0},
      wallsLeft_(size.area()) {
    for (int y = 0; y < size.height; ++y) {
        unvisited_.setRow(y, size.width);
    }
    maze_.open(current_, Direction::up);
}

void Carver::step() {
    if (wallsLeft_ > 1) {
        whatStepDid_ = carve();
    } else if (wallsLeft_ == 1) {
        current_ = {random_.below(maze_.size().width), maze_.size().height - 1};
        openWall(Direction::down);
        whatStepDid_ = "Every cell is joined: opened the exit, at random in the bottom row.";
    }
}

void Carver::run(int steps) {
    for (; steps > 0 && !isDone(); --steps) {
        step();
    }
}

}  // namespace snake
