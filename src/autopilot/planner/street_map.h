#pragma once

#include <array>
#include <optional>

#include "game/game.h"

namespace snake {

// A cell or a label. They are numbered in one range, so that one table can hold both.
using Mark = int;

// The map's top left corner is a wall, and so can stand for no cell and no label.
inline constexpr Mark kNoMark = 0;

// One-way streets over an open board. Counted from 0, even rows run right and odd rows left, even
// columns up and odd columns down:
//
//     a > b > . > .      Every 2x2 block, such as a b c d, is a roundabout. So is every corner
//     ^   v   ^   v      between four blocks, such as c e f g, and so is the whole border, which
//     d < c < e < .      counts as one corner. A cell carries two labels: its block and its corner.
//     ^   v   ^   v
//     p > f > g > .      One exit of a cell enters another block, and the other enters another
//     ^   v   ^   v      corner. The cell's partner, diagonally ahead, has the same two exits:
//     . < . < . < .      from c they are d and f, and so they are from p.
//
// An odd side leaves a row or column over. It is taken in two-cell detours, by the border moves
// that have no choice anyway. Two odd sides leave one spare cell, in the bottom right corner. It is
// the same stop as its diagonal neighbour, and is used in its place when the food lies there.
class StreetMap {
public:
    struct Exit {
        Cell to = kNoMark;
        Mark enters = kNoMark;  // the label that it leads to, if there is a choice of exits
    };

    struct Stop {
        std::array<Exit, 2> exits{};
        std::array<Cell, 2> entries{};
        Cell partner = kNoMark;
        Mark block = kNoMark;
        Mark corner = kNoMark;
    };

    explicit StreetMap(const Board& board);

    const Stop& operator[](Cell cell) const { return stops_[cell]; }
    int cellCount() const { return stops_.size(); }  // walls too
    int markCount() const { return markCount_; }
    int stopCount() const { return stopCount_; }

    Cell stopAt(Cell cell) const { return cell == spare_ ? sparesTwin_ : cell; }

    // The move that takes the head to a stop next to it. A snake that already covers every stop
    // takes the last food if that is beside its head, and otherwise has no move.
    std::optional<Direction> moveTo(Cell stop, const Game& game) const;

private:
    void layStreets(const Board& board, Size even);
    void addDetour(Cell from, Cell first, Cell second);
    void addLabels(const Board& board, Size even);
    void linkStops();

    CellArray<Stop> stops_;
    int markCount_ = 0;
    int stopCount_;
    Cell spare_ = kNoMark;
    Cell sparesTwin_ = kNoMark;
};

}  // namespace snake
