#pragma once

#include <algorithm>
#include <gsl/assert>
#include <limits>
#include <memory>
#include <ranges>
#include <span>
#include <vector>

#include "base/random.h"
#include "rules/board.h"

namespace snake {

// A board as it is now: the cells that snakes cover, and the walls and portals that came in play.
// Every change takes constant time.
class Field {
public:
    explicit Field(const SharedBoard& board)
        : board_(board.get()),
          slot_(board->mapSize().area(), kUnreachable),
          portals_(board->portals().begin(), board->portals().end()) {
        free_.reserve(board->playableCells().size());
        for (const Cell cell : board->reachableCells()) {
            release(cell);
        }
    }

    const Board& board() const { return *board_; }

    // A cell with food on it is free, and so is an empty dead end.
    bool isFree(Cell cell) const { return slot_[cell] >= 0; }
    bool isBody(Cell cell) const { return slot_[cell] == kBody; }
    // A portal counts as a wall.
    bool isWall(Cell cell) const {
        return slot_[cell] == kBuilt || board_->ground(cell) == Board::Ground::wall;
    }

    // Where a step lands, which may be a wall. Unlike the board's, these three go through portals.
    Cell neighbour(Cell cell, Direction direction) const {
        return board_->landing(cell, direction, portals_);
    }
    bool leadsTo(Cell from, Cell to) const { return board_->leadsTo(from, to, portals_); }
    Direction directionBetween(Cell from, Cell to) const {
        return board_->directionBetween(from, to, portals_);
    }

    std::span<const Portal> portals() const { return portals_; }
    // The walls and portals that came in play.
    std::span<const Cell> builtWalls() const { return built_; }
    // The cells that a snake must have to fill the board.
    std::size_t capacity() const { return board_->playableCells().size() - built_.size(); }

    // Where food may be laid: the free cells outside dead ends. Food is drawn by its place here, so
    // the order that `cover` and `release` keep is part of what a seed means.
    std::span<const Cell> freeCells() const { return free_; }

    void cover(Cell cell) {
        Expects(isFree(cell));
        if (slot_[cell] != kFreeDeadEnd) {
            const Cell last = free_.back();
            free_[static_cast<std::size_t>(slot_[cell])] = last;
            slot_[last] = slot_[cell];
            free_.pop_back();
        }
        slot_[cell] = kBody;
    }

    void release(Cell cell) {
        if (board_->isPlayable(cell)) {
            slot_[cell] = static_cast<int>(free_.size());
            free_.push_back(cell);
        } else {
            slot_[cell] = kFreeDeadEnd;
        }
    }

    // The cell must be free, and outside dead ends.
    void buildWall(Cell cell) {
        Expects(board_->isPlayable(cell));
        cover(cell);
        slot_[cell] = kBuilt;
        built_.push_back(cell);
    }

    void openPortals(char letter, Cell one, Cell other) {
        for (const Portal portal : {Portal{letter, one, other}, Portal{letter, other, one}}) {
            buildWall(portal.cell);
            portals_.push_back(portal);
        }
    }

    // Only for a pair that was opened in play. No snake may lie through it.
    void closePortals(char letter) {
        for (const Portal& portal : portals_) {
            if (portal.letter == letter) {
                // It was built lately, so the search starts at the end.
                const auto newestFirst = std::views::reverse(built_);
                built_.erase(std::ranges::find(newestFirst, portal.cell).base() - 1);
                release(portal.cell);
            }
        }
        std::erase_if(portals_, [&](const Portal& portal) { return portal.letter == letter; });
    }

private:
    static constexpr int kBody = -1;
    static constexpr int kUnreachable = -2;
    static constexpr int kBuilt = -3;
    static constexpr int kFreeDeadEnd = std::numeric_limits<int>::max();

    std::shared_ptr<const Board> board_;  // some versions of not_null copy it at each use
    std::vector<Cell> free_;
    CellArray<int> slot_;  // where a cell stands in free_, or why it does not
    std::vector<Portal> portals_;
    std::vector<Cell> built_;
};

// A place for the next food. All the field's free cells are equally likely, and there must be one.
// The first draw does not depend on the play, so two players with one seed meet the same food
// unless a snake lies on it. With the second as a fallback, all free cells stay equally likely.
inline Cell drawFood(const Field& field, Random& random) {
    const auto anyOf = [&](std::span<const Cell> cells) {
        return cells[static_cast<std::size_t>(random.below(static_cast<int>(cells.size())))];
    };
    const Cell anywhere = anyOf(field.board().reachableCells());
    const Cell fallback = anyOf(field.freeCells());
    return field.isFree(anywhere) && field.board().isPlayable(anywhere) ? anywhere : fallback;
}

}  // namespace snake
