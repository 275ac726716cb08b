#include "maze/carvers/amazing_carver.h"

#include <bit>
#include <span>

namespace snake {

// Step 1. Carver has chosen the entrance, and takes step 4 too.
AmazingCarver::AmazingCarver(Size size, Seed seed)
    : Carver(size, seed), visited_(size), cell_(visited_.indexOf(current_)) {
    visited_.set(cell_);
    unvisited_.clear(cell_);
    choices_ = unvisitedSides(cell_);
}

std::string_view AmazingCarver::carve() {
    std::string_view did = "Opened the wall to a random unvisited neighbour, and went there.";
    // Step 3, if step 2 has no choice.
    if (choices_ == 0) {
        cell_ = nextCellToCarveFrom(cell_);
        choices_ = unvisitedSides(cell_);
        did = "Stuck: went on in reading order to a cell that can branch, and carved there.";
    }
    // Step 2.
    const Direction side = randomSideOf(choices_);
    const Index next = visited_.neighbour(cell_, side);
    choices_ = unvisitedSides(next);
    maze_.openBetween(cell_, next, side);
    --wallsLeft_;
    visited_.set(next);
    unvisited_.clear(next);
    cell_ = next;
    current_ = visited_.cellAt(next);
    return did;
}

bool AmazingCarver::isInWorkingSet(Point cell) const {
    return visited_.test(cell) && unvisitedSides(visited_.indexOf(cell)) != 0;
}

// Step 3 draws no random number until it meets a visited cell with an unvisited neighbour, so it
// may go straight there. Looking at 64 cells at a time keeps the search cheap at any size.
BitGrid::Index AmazingCarver::nextCellToCarveFrom(Index cell) const {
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
