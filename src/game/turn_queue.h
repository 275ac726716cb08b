#pragma once

#include <deque>

#include "base/geometry.h"

namespace snake {

// The turns that a person has typed, perhaps faster than the snake moves. Each
// is judged against the one before it.
class TurnQueue {
public:
    void push(Direction turn, Direction heading) { push(turn, heading, turn == opposite(heading)); }

    // For a snake whose neck may lie to one side, as after a rest.
    void push(Direction turn, Direction heading, bool isIntoNeck) {
        const bool isIgnored = turns_.empty()
                                   ? turn == heading || isIntoNeck
                                   : turn == turns_.back() || turn == opposite(turns_.back());
        if (turns_.size() < kDepth && !isIgnored) {
            turns_.push_back(turn);
        }
    }

    // Forgets the last turn, if it is this one.
    void takeBack(Direction turn) {
        if (!turns_.empty() && turns_.back() == turn) {
            turns_.pop_back();
        }
    }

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
