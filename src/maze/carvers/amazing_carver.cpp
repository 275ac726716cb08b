#include "maze/carvers/amazing_carver.h"

#include <algorithm>
#include <bit>

namespace snake {

// Step 1. Carver has chosen the entrance, and takes step 4 too.
AmazingCarver::AmazingCarver(Size size, Seed seed) : Carver(size, seed), visited_(size) {
    visited_.set(current_);
    unvisited_.clear(current_);
}

std::string_view AmazingCarver::carve() {
    std::string_view did = "Opened the wall to a random unvisited neighbour, and went there.";
    while (true) {
        // Step 2.
        if (const std::optional<Direction> side = randomUnvisitedSide()) {
            openWall(*side);
            current_ = current_ + offsetOf(*side);
            visited_.set(current_);
            return did;
        }
        // Step 3.
        current_ = visited_.cellAt(nextCellToCarveFrom(visited_.indexOf(current_)));
        did = "Stuck: went on in reading order to a cell that can branch, and carved there.";
    }
}

bool AmazingCarver::isInWorkingSet(Point cell) const {
    return visited_.test(cell) && unvisitedSides(visited_.indexOf(cell)) != 0;
}

// That is the whole algorithm. The rest of this file makes it fast.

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

// One bit for each direction.
inline unsigned AmazingCarver::unvisitedSides(Index cell) const {
    const auto bit = [this](Index neighbour, Direction side) {
        return static_cast<unsigned>(unvisited_.test(neighbour)) << indexOf(side);
    };
    const Index row = unvisited_.rowBits();
    return bit(cell - 1, Direction::left) | bit(cell + 1, Direction::right) |
           bit(cell - row, Direction::up) | bit(cell + row, Direction::down);
}

// The same walls as so many calls of carve(), with a table in place of the choices that a processor
// would guess wrong. The cell and the generator are local so that they can stay in registers.
void AmazingCarver::run(int steps) {
    // For each set of sides, the one that each draw picks.
    static constexpr auto kPicks = [] {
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

    const int walls = std::max(0, std::min(steps, wallsLeft_ - 1));
    const Index row = unvisited_.rowBits();
    const std::array<Index, 4> strides{0U - 1, 1, 0U - row, row};
    Random random = random_;
    Index cell = visited_.indexOf(current_);
    unsigned sides = unvisitedSides(cell);
    for (int left = walls; left > 0; --left) {
        if (sides == 0) {
            cell = nextCellToCarveFrom(cell);
            sides = unvisitedSides(cell);
        }
        const Direction side = kPicks[sides][static_cast<std::size_t>(random.below(kDraws))];
        const Index next = cell + strides[indexOf(side)];
        sides = unvisitedSides(next);  // before the writes, which a read would have to wait for
        maze_.gaps(side).set(std::min(cell, next));
        visited_.set(next);
        unvisited_.clear(next);
        cell = next;
    }
    random_ = random;
    current_ = visited_.cellAt(cell);
    wallsLeft_ -= walls;
    Carver::run(steps - walls);
}

}  // namespace snake
