#include "maze/maze_carver.h"

#include <algorithm>
#include <bit>
#include <gsl/assert>

namespace snake {

MazeCarver::MazeCarver(Size size, Seed seed)
    : maze_(size),
      visited_(size),
      unvisited_(size),
      random_(seed),
      current_(visited_.indexOf({random_.below(size.width), 0})),
      stepsLeft_(size.area()) {
    Expects(kMazeLimits.allow(size));
    for (int y = 0; y < size.height; ++y) {
        unvisited_.setRow(y, size.width);
    }
    visited_.set(current_);
    unvisited_.clear(current_);
    maze_.open(current(), Direction::up);
}

void MazeCarver::run(int steps) {
    steps = std::min(steps, stepsLeft_);
    stepsLeft_ -= steps;
    const bool opensExit = steps > 0 && isDone();
    carve(opensExit ? steps - 1 : steps);
    if (opensExit) {
        current_ = visited_.indexOf({random_.below(maze_.size().width), maze_.size().height - 1});
        maze_.open(current(), Direction::down);
    }
}

// Steps 2 and 3. The cell and the generator are local so that they can stay in registers.
void MazeCarver::carve(int walls) {
    const Index row = unvisited_.rowBits();
    const std::array<Index, 4> strides{0U - 1, 1, 0U - row, row};
    Random random = random_;
    Index cell = current_;
    unsigned sides = unvisitedSides(cell);
    for (; walls > 0; --walls) {
        if (sides == 0) {
            cell = nextCellToCarveFrom(cell);
            sides = unvisitedSides(cell);
        }
        const Direction side = anyOf(sides, random);
        const Index next = cell + strides[indexOf(side)];
        sides = unvisitedSides(next);  // before the writes, which a read would have to wait for
        maze_.gaps(side).set(std::min(cell, next));
        visited_.set(next);
        unvisited_.clear(next);
        cell = next;
    }
    random_ = random;
    current_ = cell;
}

Maze carveMaze(Size size, Seed seed) {
    MazeCarver carver(size, seed);
    carver.run(carver.stepsLeft());
    return carver.maze();
}

// The rest makes those steps fast.

namespace {

// One draw below 12 picks evenly among one, two, three or four sides, and so need not wait for them
// to be counted.
constexpr int kDraws = 12;

// For each set of sides, one bit a direction, the side that each draw picks.
constexpr auto kPicks = [] {
    std::array<std::array<Direction, kDraws>, 16> picks{};
    for (unsigned sides = 1; sides < picks.size(); ++sides) {
        std::size_t draw = 0;
        for (const Direction side : kDirections) {
            const int share =
                ((sides >> indexOf(side)) & 1U) != 0 ? kDraws / std::popcount(sides) : 0;
            for (int count = 0; count < share; ++count) {
                picks[sides][draw++] = side;
            }
        }
    }
    return picks;
}();

}  // namespace

inline Direction MazeCarver::anyOf(unsigned sides, Random& random) {
    return kPicks[sides][static_cast<std::size_t>(random.below(kDraws))];
}

inline unsigned MazeCarver::unvisitedSides(Index cell) const {
    const auto bit = [this](Index neighbour, Direction side) {
        return static_cast<unsigned>(unvisited_.test(neighbour)) << indexOf(side);
    };
    const Index row = unvisited_.rowBits();
    return bit(cell - 1, Direction::left) | bit(cell + 1, Direction::right) |
           bit(cell - row, Direction::up) | bit(cell + row, Direction::down);
}

// Step 3 draws no random number until it meets a visited cell with an unvisited neighbour, so it
// may go straight there. Looking at 64 cells at a time keeps the search cheap at any size.
BitGrid::Index MazeCarver::nextCellToCarveFrom(Index cell) const {
    using Word = BitGrid::Word;
    const std::span<const Word> unvisited = unvisited_.words();
    const Index row = unvisited_.rowBits() / BitGrid::kWordBits;
    Index word = cell / BitGrid::kWordBits;
    Word notYetPassed = ~Word{0} << (cell % BitGrid::kWordBits);
    while (true) {
        const Word besideUnvisited = (unvisited[word] << 1U) | (unvisited[word - 1] >> 63U) |
                                     (unvisited[word] >> 1U) | (unvisited[word + 1] << 63U) |
                                     unvisited[word - row] | unvisited[word + row];
        const Word found = visited_.words()[word] & besideUnvisited & notYetPassed;
        if (found != 0) {
            return word * BitGrid::kWordBits + static_cast<Index>(std::countr_zero(found));
        }
        notYetPassed = ~Word{0};
        if (++word == unvisited.size() - row) {
            word = row;
        }
    }
}

}  // namespace snake
