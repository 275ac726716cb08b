#include <algorithm>
#include <utility>

#include "levels/tour/obstacle.h"

namespace snake {
namespace {

// Each guess copies the map, so the number of guesses is this divided by its cells.
constexpr int kGuessBudget = 4'000'000;

// What is known of a tour: for each way between two cells, whether it is used.
class PartialTour {
public:
    enum class Use : std::uint8_t { undecided, used, unused };
    struct Way {
        Cell from;
        Direction direction;
    };

    explicit PartialTour(const Floor& floor)
        : floor_(&floor),
          uses_(floor.mapSize().area()),
          farEnd_(floor.mapSize().area()),
          pending_(floor.cells().rbegin(), floor.cells().rend()) {
        for (const Cell cell : floor.cells()) {
            farEnd_[cell] = cell;
            for (const Direction direction : kDirections) {
                if (floor.neighbour(cell, direction) == kNoCell) {
                    uses_[cell][indexOf(direction)] = Use::unused;
                }
            }
        }
    }

    void decide(Way way, Use use) {
        const Cell to = floor_->neighbour(way.from, way.direction);
        uses_[way.from][indexOf(way.direction)] = uses_[to][indexOf(opposite(way.direction))] = use;
        pending_.insert(pending_.end(), {way.from, to});
        if (use == Use::used && !contradiction_) {
            joinPaths(way.from, to);
        }
    }

    // Decides every way that is forced, and returns the contradiction if there is one.
    std::optional<Obstacle> propagate() {
        while (!pending_.empty() && !contradiction_) {
            const Cell cell = pending_.back();
            pending_.pop_back();
            propagateAt(cell);
        }
        return contradiction_;
    }

    // Prefers a way at the end of a path, for a wrong guess shows soonest there.
    std::optional<Way> wayToGuess() const {
        std::optional<Way> way;
        for (const Cell cell : floor_->cells()) {
            for (const Direction direction : kDirections) {
                if (uses_[cell][indexOf(direction)] == Use::undecided) {
                    way = {cell, direction};
                    if (count(cell, Use::used) == 1) {
                        return way;
                    }
                }
            }
        }
        return way;
    }

    // Every way must have been decided.
    std::vector<Cell> tour() const {
        std::vector<Cell> cells{floor_->cells().front()};
        for (Cell before = kNoCell; std::ssize(cells) < floor_->size();) {
            const Cell cell = cells.back();
            const Direction onward = *std::ranges::find_if(kDirections, [&](Direction direction) {
                return uses_[cell][indexOf(direction)] == Use::used &&
                       floor_->neighbour(cell, direction) != before;
            });
            cells.push_back(floor_->neighbour(cell, onward));
            before = cell;
        }
        return cells;
    }

private:
    int count(Cell cell, Use use) const {
        return static_cast<int>(std::ranges::count(uses_[cell], use));
    }

    void propagateAt(Cell cell) {
        const int possible = 4 - count(cell, Use::unused);
        const int used = count(cell, Use::used);
        if (possible < 2) {
            contradiction_ = {.kind = Obstacle::Kind::tooFewWays, .place = cell};
            return;
        }
        for (const Direction direction : kDirections) {
            if (uses_[cell][indexOf(direction)] != Use::undecided) {
                continue;
            }
            const Cell next = floor_->neighbour(cell, direction);
            const bool closesEarly = farEnd_[cell] == next && usedWays_ + 1 < floor_->size();
            if (possible == 2) {
                decide({cell, direction}, Use::used);
            } else if (used == 2 || closesEarly) {
                // If the neighbour needs this way, visiting it will give a clearer reason.
                if (count(next, Use::unused) < 2) {
                    decide({cell, direction}, Use::unused);
                    return;
                }
                pending_.push_back(next);
            }
        }
    }

    void joinPaths(Cell from, Cell to) {
        ++usedWays_;
        if (count(to, Use::used) > 2) {
            contradiction_ = {.kind = Obstacle::Kind::threeForcedMoves, .place = to};
        } else if (farEnd_[from] == to && usedWays_ < floor_->size()) {
            contradiction_ = {.kind = Obstacle::Kind::forcedShortLoop, .place = to};
        }
        const Cell one = farEnd_[from];
        const Cell other = farEnd_[to];
        farEnd_[one] = other;
        farEnd_[other] = one;
        pending_.push_back(one);
    }

    const Floor* floor_;
    CellArray<std::array<Use, 4>> uses_;
    CellArray<Cell> farEnd_;  // for a cell that ends a path of used ways
    std::vector<Cell> pending_;
    int usedWays_ = 0;
    std::optional<Obstacle> contradiction_;
};

}  // namespace

std::optional<Obstacle> findForcedContradiction(const Floor& floor) {
    return PartialTour(floor).propagate();
}

CompleteSearch searchCompletely(const Floor& floor, WorkMeter& work) {
    std::vector<PartialTour> untried{PartialTour(floor)};
    for (int guesses = kGuessBudget / floor.mapSize().area(); !untried.empty();) {
        if (untried.back().propagate()) {
            untried.pop_back();
            continue;
        }
        const std::optional<PartialTour::Way> way = untried.back().wayToGuess();
        if (!way) {
            return {.tour = untried.back().tour()};
        }
        if (guesses-- == 0) {
            return {.gaveUp = true};
        }
        work.add(floor.size());
        PartialTour withTheWay = untried.back();
        withTheWay.decide(*way, PartialTour::Use::used);
        untried.back().decide(*way, PartialTour::Use::unused);
        untried.push_back(std::move(withTheWay));
    }
    return {};
}

}  // namespace snake
