#include "levels/tour/two_factor.h"

#include <algorithm>
#include <utility>

namespace snake {
namespace {

constexpr std::int64_t kFlowBudget = 30'000'000;  // cells searched

// Every cell chooses two neighbours, and may be chosen by two. A 2-factor gives such a choice, so
// if there is none, there is no 2-factor. It is a maximum flow.
class TwoFactorFlow {
public:
    TwoFactorFlow(const Floor& floor, WorkMeter& work)
        : floor_(floor),
          work_(work),
          chosen_(floor.mapSize().area()),
          timesChosen_(floor.mapSize().area()),
          reachedFor_(floor.mapSize().area()),
          steps_(floor.mapSize().area()) {}

    // Gives `start` one more neighbour, if need be by making other cells choose anew.
    bool addOneFor(Cell start) {
        ++search_;
        queue_.assign(1, start);
        reachedFor_[start] = search_;
        // NOLINTNEXTLINE(modernize-loop-convert): the queue grows meanwhile.
        for (std::size_t at = 0; at < queue_.size(); ++at) {
            const Cell cell = queue_[at];
            ++cellsSearched_;
            work_.add(1);
            for (const Direction way : kDirections) {
                const Cell wanted = floor_.neighbour(cell, way);
                if (wanted == kNoCell || chosen_[cell][indexOf(way)]) {
                    continue;
                }
                if (timesChosen_[wanted] < 2) {
                    ++timesChosen_[wanted];
                    augment(start, cell, way);
                    return true;
                }
                queueChoosersOf(cell, way);
            }
        }
        return false;
    }

    std::int64_t cellsSearched() const { return cellsSearched_; }

    // The choices of one chessboard colour alone give every cell two neighbours.
    bool joins(Cell cell, Direction way) const {
        return floor_.colourOf(cell) == 0
                   ? chosen_[cell][indexOf(way)]
                   : chosen_[floor_.neighbour(cell, way)][indexOf(opposite(way))];
    }

private:
    // A cell could give up one choice, and then `taker` would have that neighbour.
    struct Step {
        Cell taker = kNoCell;
        Direction taken = Direction::left;
        Direction givenUp = Direction::left;
    };

    void queueChoosersOf(Cell cell, Direction way) {
        for (const Direction onward : kDirections) {
            const Cell chooser = floor_.neighbour(floor_.neighbour(cell, way), onward);
            if (chosen_[chooser][indexOf(opposite(onward))] && reachedFor_[chooser] != search_) {
                reachedFor_[chooser] = search_;
                steps_[chooser] = {cell, way, opposite(onward)};
                queue_.push_back(chooser);
            }
        }
    }

    void augment(Cell start, Cell cell, Direction way) {
        chosen_[cell][indexOf(way)] = true;
        for (; cell != start; cell = steps_[cell].taker) {
            chosen_[cell][indexOf(steps_[cell].givenUp)] = false;
            chosen_[steps_[cell].taker][indexOf(steps_[cell].taken)] = true;
        }
    }

    const Floor& floor_;
    WorkMeter& work_;
    CellArray<std::array<bool, 4>> chosen_;
    CellArray<int> timesChosen_;
    CellArray<int> reachedFor_;
    CellArray<Step> steps_;
    std::vector<Cell> queue_;
    int search_ = 0;
    std::int64_t cellsSearched_ = 0;
};

bool coloursAlternate(const Floor& floor) {
    return std::ranges::all_of(floor.cells(), [&](Cell cell) {
        return std::ranges::all_of(floor.around(cell), [&](Cell next) {
            return next == kNoCell || floor.colourOf(next) != floor.colourOf(cell);
        });
    });
}

std::vector<std::vector<Cell>> cyclesOf(const TwoFactorFlow& flow, const Floor& floor) {
    std::vector<std::vector<Cell>> cycles;
    CellArray<std::uint8_t> isSeen(floor.mapSize().area());
    for (Cell cell : floor.cells()) {
        if (isSeen[cell] == 0) {
            cycles.emplace_back();
        }
        while (std::exchange(isSeen[cell], std::uint8_t{1}) == 0) {
            cycles.back().push_back(cell);
            const auto way = std::ranges::find_if(kDirections, [&](Direction direction) {
                return flow.joins(cell, direction) && isSeen[floor.neighbour(cell, direction)] == 0;
            });
            cell = way == kDirections.end() ? cell : floor.neighbour(cell, *way);
        }
    }
    return cycles;
}

}  // namespace

TwoFactor findTwoFactor(const Floor& floor, WorkMeter& work) {
    TwoFactorFlow flow(floor, work);
    for (const Cell cell : floor.cells()) {
        for (int chosen = 0; chosen < 2; ++chosen) {
            if (!flow.addOneFor(cell)) {
                return {.leftOver = cell};
            }
        }
        if (flow.cellsSearched() > kFlowBudget) {
            return {};
        }
    }
    return coloursAlternate(floor) ? TwoFactor{.cycles = cyclesOf(flow, floor)} : TwoFactor{};
}

}  // namespace snake
