#pragma once

#include <deque>

#include "base/geometry.h"

namespace snake {

// The turns that a person has typed, perhaps faster than the snake moves. Each
// is judged against the one before it.
class TurnQueue {
public:
    void push(Direction turn, Direction heading) {
        const Direction before = turns_.empty() ? heading : turns_.back();
        if (turns_.size() < kDepth && turn != before && turn != opposite(before)) {
            turns_.push_back(turn);
        }
    }

    // Forgets the last turn, if it is this one.
    void takeBack(Direction turn) {
        if (!turns_.empty() && turns_.back() == turn) {
            turns_.pop_back();
        }
    }

    // For a snake at rest, which may turn any way.
    void replace(Direction turn) { turns_ = {turn}; }

    void clear() { turns_.clear(); }

    Direction next(Direction heading) {
        if (turns_.empty()) {
            return heading;
        }
        const Direction turn = turns_.front();
        turns_.pop_front();
        return turn;
    }

private:
    static constexpr std::size_t kDepth = 2;

    std::deque<Direction> turns_;
};

}  // namespace snake
