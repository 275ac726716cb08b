#pragma once

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "base/cell_array.h"
#include "maze/carver.h"

namespace snake {

// Every cell starts as a group of its own. Take the walls in a random order:
//  1. If the cells on its two sides are in different groups, open it, and the groups become one.
//  2. If they are in the same group, keep it, for opening it would make a loop.
class KruskalCarver final : public Carver {
public:
    KruskalCarver(Size size, Seed seed)
        : Carver(size, seed), piles_(1 + size.area() / kCellsAPile), links_(size.area(), -1) {
        for (int cell = 0; cell < size.area(); ++cell) {
            if (cell % size.width + 1 < size.width) {
                deal(2 * cell);
            }
            if (cell + size.width < size.area()) {
                deal(2 * cell + 1);
            }
        }
    }

    // The current cell's group.
    bool isInWorkingSet(Point cell) const override { return leaderOf(cell) == leaderOf(current_); }
    bool jumpsAbout() const override { return true; }

private:
    std::string_view carve() override {
        const int wall = takeWall();
        const Direction side = wall % 2 == 0 ? Direction::right : Direction::down;
        current_ = {wall / 2 % maze_.size().width, wall / 2 / maze_.size().width};

        const int here = leaderOf(current_);
        const int there = leaderOf(current_ + offsetOf(side));
        if (here == there) {
            return side == Direction::right
                       ? "Kept the wall to the right: the cells on both sides are in one group."
                       : "Kept the wall below: the cells on both sides are in one group.";
        }
        openWall(side);
        unite(here, there);
        return side == Direction::right ? "Opened the wall to the right: two groups became one."
                                        : "Opened the wall below: two groups became one.";
    }

    // Dealing the walls into random piles and shuffling each is as fair as one shuffle, and a pile
    // fits the processor's cache.
    static constexpr int kCellsAPile = 50'000;
    void deal(int wall) { piles_[random_.below(piles_.size())].push_back(wall); }

    int takeWall() {
        while (walls_.empty()) {
            walls_ = std::move(piles_[pilesTaken_++]);
            for (std::size_t at = 1; at < walls_.size(); ++at) {
                const int other = random_.below(static_cast<int>(at) + 1);
                std::swap(walls_[at], walls_[static_cast<std::size_t>(other)]);
            }
        }
        if (walls_.size() % kLookAhead == 0) {
            shortenWaysAhead();
        }
        const int wall = walls_.back();
        walls_.pop_back();
        return wall;
    }

    int leaderOf(Point cell) const {
        int at = cell.y * maze_.size().width + cell.x;
        while (links_[at] >= 0) {
            at = links_[at];
        }
        return at;
    }

    // The smaller group follows the larger, which keeps every way to a leader short.
    void unite(int leader, int follower) {
        if (-links_[leader] < -links_[follower]) {
            std::swap(leader, follower);
        }
        links_[leader] += links_[follower];
        links_[follower] = leader;
    }

    // Only for speed: links the cells of the next walls nearer to their leaders. These reads do not
    // wait for each other, so the processor fetches them from memory all at once.
    static constexpr std::size_t kLookAhead = 64;
    void shortenWaysAhead() {
        for (int pass = 0; pass < 2; ++pass) {
            for (const int wall : std::span(walls_).last(kLookAhead)) {
                skipOneLink(wall / 2);
                skipOneLink(wall / 2 + (wall % 2 == 0 ? 1 : maze_.size().width));
            }
        }
    }
    void skipOneLink(int cell) {
        const int next = links_[cell];
        const int afterNext = links_[std::max(next, 0)];
        links_[cell] = std::min(next, afterNext) < 0 ? next : afterNext;
    }

    // A wall is twice its cell's number if it is to the right, and one more if it is below.
    std::vector<int> walls_;  // the pile in hand
    CellArray<std::vector<int>> piles_;
    int pilesTaken_ = 0;
    // For each cell, one nearer to its group's leader. A leader has minus the size of its group.
    CellArray<int> links_;
};

}  // namespace snake
