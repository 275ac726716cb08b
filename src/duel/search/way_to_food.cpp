#include "duel/search/way_to_food.h"

#include <algorithm>

namespace snake {
namespace {

constexpr std::size_t kCellsAMove = 10'000;

}  // namespace

void WayToFood::update(Cell food, Cell head) {
    if (queue_.empty() || queue_.front() != food) {
        queue_.reserve(board_.reachableCells().size());
        queue_.assign(1, food);
        next_ = 0;
        marks_[food] = {++search_, 0};
    }
    for (const std::size_t end = next_ + kCellsAMove; next_ < std::min(end, queue_.size());
         ++next_) {
        const Cell cell = queue_[next_];
        for (const Direction direction : kDirections) {
            const Cell beside = board_.neighbour(cell, direction);
            if (marks_[beside].search != search_ && board_.isFloor(beside)) {
                marks_[beside] = {search_, marks_[cell].moves + 1};
                queue_.push_back(beside);
            }
        }
    }
    hasReachedHead_ = marks_[head].search == search_;
}

int WayToFood::movesFrom(Point point) const {
    if (hasReachedHead_) {
        const Mark& mark = marks_[board_.cellAt(point)];
        return mark.search == search_ ? mark.moves : marks_[queue_.back()].moves + 1;
    }
    const bool wraps = board_.layout().wraps;
    const auto [x, y] = point - board_.pointOf(queue_.front());
    return movesAlong(x, board_.size().width, wraps) + movesAlong(y, board_.size().height, wraps);
}

}  // namespace snake
