#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "levels/tour/circuit.h"
#include "levels/tour/work_meter.h"

namespace snake {

// A cell, or the label of a block or a corner (see StreetMap). They are numbered in one range, so
// that one table can hold both.
using Mark = int;

inline constexpr Mark kNoMark = kNoCell;

// Which pairs of open edges a path crosses an odd number of times: 1 for left and right, 2 for top
// and bottom, 3 for both. Windings add by exclusive or.
using Winding = std::uint8_t;

// One-way streets: a circuit, with forks. Where the circuit runs both ways along opposite sides of
// a square, the two cells that it leaves there may swap exits, and are partners. On an open board:
//
//     a > b > . > .      From c the exits are d and f, and so they are from its partner p.
//     ^   v   ^   v
//     d < c < e < .      To turn right at every fork is to circle a block, such as a b c d. To turn
//     ^   v   ^   v      left is to circle a corner, such as c f g e, or the whole border. A cell
//     p > f > g > .      carries two labels: its block and its corner. At a fork, one exit enters
//     ^   v   ^   v      another block, and the other enters another corner.
//     . < . < . < .
//
// Among walls, blocks and corners take any shape. A stop is a cell of the circuit, and a spare cell
// is the same stop as the cell that it replaces.
class StreetMap {
public:
    struct Exit {
        Cell to = kNoMark;
        Mark enters = kNoMark;  // the label that it leads to, if there is a choice of exits
    };

    struct Stop {
        std::array<Exit, 2> exits{};  // the first stays in the block
        std::array<Cell, 2> entries{};
        Cell partner = kNoMark;
        Mark block = kNoMark;
        Mark corner = kNoMark;

        std::size_t exitTo(Cell cell) const { return exits[0].to == cell ? 0 : 1; }
    };

    StreetMap(const Board& board, const Circuit& circuit);

    const Stop& operator[](Cell cell) const { return stops_[cell]; }
    int cellCount() const { return stops_.size(); }  // walls too
    int markCount() const { return markCount_; }
    int stopCount() const { return stopCount_; }

    // kNoMark for a cell that the streets do not serve.
    Cell stopAt(Cell cell) const { return stopAt_[cell]; }

    // The next stop after each, on one tour that takes this path. The path must leave all other
    // stops joined.
    CellArray<Cell> tourAlong(std::span<const Cell> path) const;

    // Whether the streets go right round the board both ways, so that they cannot be drawn flat.
    bool isTorus() const { return isTorus_; }
    // On a torus: the winding of a path through this exit, from the first cell of the label that it
    // leaves to the first cell of the label that it enters.
    Winding windingOf(Cell fork, std::size_t exit) const { return windings_[fork][exit]; }

private:
    struct Fork {
        Cell one;
        Cell other;
        bool isOnTheRight;  // of the circuit
    };

    std::vector<Fork> findForks(const Board& board, const Circuit& circuit) const;
    void lay(const Circuit& circuit, std::span<const Fork> forks);
    void labelCycles(const Circuit& circuit, Mark Stop::* label);
    void linkStops(const Circuit& circuit);
    void measureWindings(const Board& board, const Circuit& circuit, Mark Stop::* label);
    Cell nextInLabel(Cell cell, Mark Stop::* label) const;

    CellArray<Stop> stops_;
    CellArray<Cell> stopAt_;
    CellArray<std::array<Winding, 2>> windings_;
    int markCount_ = 0;
    int stopCount_;
    bool isTorus_ = false;
};

// Another circuit of the same cells, on which the planner's streets give shorter ways. It is in
// street_design.cpp.
Circuit withBetterStreets(const Board& board, Circuit circuit, WorkMeter& work);

}  // namespace snake
