#include "core/maze_carver.h"

#include <bit>
#include <gsl/assert>

namespace snake {
namespace {

struct Choices {
    int count = 0;
    std::array<Direction, 4> sides{};
};

// Each set of sides, one bit a direction, as a list. A loop over the bits would mispredict.
constexpr std::array<Choices, 16> kChoices = [] {
    std::array<Choices, 16> table{};
    for (std::size_t bits = 0; bits < table.size(); ++bits) {
        for (const Direction side : kDirections) {
            if (((bits >> indexOf(side)) & 1U) != 0) {
                table[bits].sides[static_cast<std::size_t>(table[bits].count++)] = side;
            }
        }
    }
    return table;
}();

}  // namespace

MazeCarver::MazeCarver(Size size, Seed seed)
    : maze_(size), visited_(size), unvisited_(size), random_(seed), stepsLeft_(size.area()) {
    Expects(kMazeLimits.allow(size));
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            unvisited_.set({x, y});
        }
    }
    visit({random_.below(size.width), 0});
    maze_.open(current_, Direction::up);
}

void MazeCarver::step() {
    Expects(!isDone());
    if (--stepsLeft_ == 0) {
        current_ = {random_.below(maze_.size().width), maze_.size().height - 1};
        maze_.open(current_, Direction::down);
        return;
    }
    unsigned sides = unvisitedSides();
    if (sides == 0) {
        current_ = nextCellToCarveFrom();
        sides = unvisitedSides();
    }
    const Choices& choices = kChoices[sides];
    const Direction side = choices.sides[static_cast<std::size_t>(random_.below(choices.count))];
    maze_.open(current_, side);
    visit(current_ + offsetOf(side));
}

void MazeCarver::run(int steps) {
    for (; steps > 0 && !isDone(); --steps) {
        step();
    }
}

void MazeCarver::visit(Point cell) {
    current_ = cell;
    visited_.set(cell);
    unvisited_.clear(cell);
}

unsigned MazeCarver::unvisitedSides() const {
    const auto bit = [this](Direction side) {
        return static_cast<unsigned>(unvisited_.test(current_ + offsetOf(side))) << indexOf(side);
    };
    return bit(Direction::left) | bit(Direction::right) | bit(Direction::up) | bit(Direction::down);
}

// Step 3 draws no random number until it meets a visited cell with an unvisited neighbour, so it
// may go straight there. Looking at 64 cells at a time keeps the search cheap at any size.
Point MazeCarver::nextCellToCarveFrom() const {
    using Word = BitGrid::Word;
    const std::span<const Word> unvisited = unvisited_.words();
    const std::size_t row = unvisited_.rowWords();
    std::size_t word = visited_.wordOf(current_);
    Word notYetPassed = ~(BitGrid::maskOf(current_) - 1);
    while (true) {
        const Word besideUnvisited = (unvisited[word] << 1U) | (unvisited[word - 1] >> 63U) |
                                     (unvisited[word] >> 1U) | (unvisited[word + 1] << 63U) |
                                     unvisited[word - row] | unvisited[word + row];
        const Word found = visited_.words()[word] & besideUnvisited & notYetPassed;
        if (found != 0) {
            return visited_.cellAt(word, std::countr_zero(found));
        }
        notYetPassed = ~Word{0};
        if (++word == unvisited.size() - row) {
            word = row;
        }
    }
}

Maze carveMaze(Size size, Seed seed) {
    MazeCarver carver(size, seed);
    carver.run(carver.stepsLeft());
    return carver.maze();
}

}  // namespace snake
