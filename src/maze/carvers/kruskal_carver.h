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
        : Carver(size, seed),
          buckets_(1 + size.area() / kCellsPerBucket),
          parents_(size.area(), -1) {
        for (int cell = 0; cell < size.area(); ++cell) {
            if (cell % size.width + 1 < size.width) {
                addToRandomBucket(2 * cell);
            }
            if (cell + size.width < size.area()) {
                addToRandomBucket(2 * cell + 1);
            }
        }
    }

    // The current cell's group.
    bool isInWorkingSet(Point cell) const override { return rootOf(cell) == rootOf(current_); }
    bool jumpsAbout() const override { return true; }

private:
    std::string_view carve() override {
        const int wall = takeWall();
        const Direction side = wall % 2 == 0 ? Direction::right : Direction::down;
        current_ = {wall / 2 % maze_.size().width, wall / 2 / maze_.size().width};

        const int here = rootOf(current_);
        const int there = rootOf(current_ + offsetOf(side));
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

    // Putting the walls into random buckets and shuffling each is as fair as one shuffle, and a
    // bucket fits the processor's cache.
    static constexpr int kCellsPerBucket = 50'000;
    void addToRandomBucket(int wall) { buckets_[random_.below(buckets_.size())].push_back(wall); }

    int takeWall() {
        while (walls_.empty()) {
            walls_ = std::move(buckets_[bucketsTaken_++]);
            for (std::size_t at = 1; at < walls_.size(); ++at) {
                const int other = random_.below(static_cast<int>(at) + 1);
                std::swap(walls_[at], walls_[static_cast<std::size_t>(other)]);
            }
        }
        if (walls_.size() % kLookAhead == 0) {
            compressPathsAhead();
        }
        const int wall = walls_.back();
        walls_.pop_back();
        return wall;
    }

    int rootOf(Point cell) const {
        int at = cell.y * maze_.size().width + cell.x;
        while (parents_[at] >= 0) {
            at = parents_[at];
        }
        return at;
    }

    // The smaller tree goes under the larger, which keeps every path to a root short.
    void unite(int root, int child) {
        if (-parents_[root] < -parents_[child]) {
            std::swap(root, child);
        }
        parents_[root] += parents_[child];
        parents_[child] = root;
    }

    // Only for speed: links the cells of the next walls nearer to their roots. These reads do not
    // wait for each other, so the processor fetches them from memory all at once.
    static constexpr std::size_t kLookAhead = 64;
    void compressPathsAhead() {
        for (int pass = 0; pass < 2; ++pass) {
            for (const int wall : std::span(walls_).last(kLookAhead)) {
                linkToGrandparent(wall / 2);
                linkToGrandparent(wall / 2 + (wall % 2 == 0 ? 1 : maze_.size().width));
            }
        }
    }
    void linkToGrandparent(int cell) {
        const int parent = parents_[cell];
        const int grandparent = parents_[std::max(parent, 0)];
        parents_[cell] = std::min(parent, grandparent) < 0 ? parent : grandparent;
    }

    // A wall is twice its cell's number if it is to the right, and one more if it is below.
    std::vector<int> walls_;  // the current bucket
    CellArray<std::vector<int>> buckets_;
    int bucketsTaken_ = 0;
    // Union-find: each group is a tree. A root has minus the size of its group in place of a
    // parent.
    CellArray<int> parents_;
};

}  // namespace snake
