// The planner, for a level without a tour. It has no guarantee. For each food it does the first
// of these that it can:
//   1. It plays as the planner does, on the longest circuit that it has found.
//   2. It reroutes the free part of the circuit to pass through the food, and plans on that.
//   3. It leaves the circuit for the food, and then closes a new one or moves onto another room's.
// It circles while it waits for one of those. Meanwhile it keeps the cells near the food clear,
// and in time it accepts a greater risk.

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>
#include <utility>

#include "autopilot/planner/free_paths.h"
#include "autopilot/planner/planner.h"
#include "levels/tour/hill_climber.h"

namespace snake {
namespace {

// Attempts for one rerouting: to take the food in, and then to win back the cells that this has
// cost.
constexpr int kAttemptsToTakeIn = 12;
constexpr int kAttemptsToLengthen = 24;

// A circling snake tries for the food about this many times as it moves through the free stretch.
constexpr int kTriesPerStretch = 4;

// How often the pilot reshapes the circuit in its first lap. Later laps have enough for the
// reshaped stretches to overlap, up to a limit.
constexpr int kReshapesPerLap = 12;
constexpr int kReshapesPerStretch = 3;
constexpr int kMostReshapesPerLap = 60;

// The pilot risks the game only when it would soon be stopped as stalled, or when its circuit has
// not changed for some laps.
constexpr int kMostMovesPerCell = 40;
constexpr int kMostLapsUnchanged = 4;

// Clearing the way to the food must keep this percentage of the circuit's free cells.
constexpr int kLeastFreePercent = 30;

// A rerouting loses little if it costs at most the free cells of the circuit divided by this.
constexpr int kLittleLossDivisor = 4;

// The circuit can be rerouted through the food only while both ends of the detour are free, and a
// long snake may never leave them so. So the cells near the food get a toll, which keeps the
// circuit off them for a lap or more. After a lap with no tolls come some that clear a short
// circuit through the food, which suits a corridor. Then come some that clear a growing area round
// it, which suits a door. Then it repeats.
constexpr int kCircuitLaps = 3;
constexpr int kAreaLaps = 4;
constexpr int kCircuitToll = 50;
constexpr int kAreaPerLap = 18;  // in hundredths of the circuit's free cells

// `laps` is how long the snake has waited, and `freeCells` counts those on its circuit.
CellArray<int> tollsNearFood(const Round& round, const Floor& floor, int laps, int freeCells) {
    constexpr int kLapsPerRound = 1 + kCircuitLaps + kAreaLaps;
    const int lap = laps % kLapsPerRound;
    CellArray<int> tolls(floor.mapSize().area());
    if (lap > kCircuitLaps) {
        const Board& board = round.board();
        const auto isPlayable = [&](Cell cell) { return board.isPlayable(cell); };
        const std::vector<Cell> area = board.roomFrom(
            round.foodCell(), freeCells * (lap - kCircuitLaps) * kAreaPerLap / 100, isPlayable);
        auto toll = static_cast<int>(area.size());
        for (const Cell cell : area) {
            tolls[cell] = toll--;
        }
    } else if (lap > 0) {
        const auto turn = static_cast<std::size_t>(laps / kLapsPerRound);
        for (const Cell cell : shortCircuitThrough(round.foodCell(), floor, turn)) {
            tolls[cell] = kCircuitToll;
        }
    }
    return tolls;
}

std::int64_t tollOf(std::span<const Cell> cells, const CellArray<int>& tolls) {
    return std::accumulate(cells.begin(), cells.end(), std::int64_t{0},
                           [&](std::int64_t sum, Cell cell) { return sum + tolls[cell]; });
}

class ReroutingPlanner final : public Pilot {
public:
    ReroutingPlanner(const Board& board, Circuit circuit)
        : floor_(board, Floor::Edges::asOnTheBoard),
          noTolls_(board.mapSize().area()),
          crossings_(circuit.crossings) {
        if (!circuit.cells.empty()) {
            planner_.emplace(board, std::move(circuit));
        }
    }

    std::optional<Direction> chooseMove(const Round& round) override {
        updatePlan(round);
        if (planner_) {
            return planner_->chooseMove(round);
        }
        if (phase_ == Phase::circling) {
            const Cell next = path_[round.snake().body().size()];
            std::ranges::rotate(path_, path_.begin() + 1);
            ++movesCircled_;
            return moveTo(next, round);
        }
        if (path_.empty()) {
            return std::nullopt;
        }
        const Cell next = path_.front();
        path_.erase(path_.begin());
        phase_ = path_.empty() ? Phase::undecided : Phase::offCircuit;
        return moveTo(next, round);
    }

    std::vector<Cell> plannedRoute(const Round& round) override {
        updatePlan(round);
        if (planner_) {
            return planner_->plannedRoute(round);
        }
        return {path_.begin() + (phase_ == Phase::circling ? length_ : 0), path_.end()};
    }

    const StreetMap* streets() const override { return planner_ ? planner_->streets() : nullptr; }

private:
    enum class Phase : std::uint8_t { undecided, planning, circling, offCircuit };

    // What a path to the food costs: a few cells of the circuit, many, or perhaps the game.
    enum class Risk : std::uint8_t { fewCells, manyCells, game };

    // The plan changes once for each move, however often this is called.
    void updatePlan(const Round& round) {
        if (std::exchange(updatedAt_, round.moves()) == round.moves()) {
            return;
        }
        if (std::exchange(length_, round.snake().length()) != round.snake().length() ||
            phase_ == Phase::undecided) {
            choosePhase(round);
        }
        if (phase_ == Phase::circling) {
            longestLap_ = std::max(longestLap_, static_cast<int>(path_.size()));
            if (movesCircled_ % movesPerReshape() == 0) {
                reshape(round);
            }
            swapFoodIn(round);
            const int pause = (static_cast<int>(path_.size()) - length_) / kTriesPerStretch + 1;
            if (movesCircled_ % pause == 0) {
                tryForFood(round);
            }
        }
    }

    void choosePhase(const Round& round) {
        RouteChoice* const choice = planner_ ? planner_->choice(round) : nullptr;
        if (choice != nullptr) {
            // To eat the last free stop would end the game, and a rerouting may yet find more.
            if (!choice->foodStops(round).empty() && choice->streets().stopCount() > length_ + 1) {
                phase_ = Phase::planning;
                return;
            }
            path_ = choice->tourAhead(round);
            std::copy(round.snake().body().rbegin(), round.snake().body().rend(),
                      path_.begin());  // The body may be on spares.
        } else if (planner_ && planner_->chooseMove(round)) {
            return;  // It is still joining its first circuit.
        } else if (phase_ == Phase::circling) {
            std::ranges::rotate(path_, path_.end() - 1);  // It ate, and so the tail stayed.
        }
        planner_.reset();
        movesCircled_ = reshapedAt_ = longestLap_ = 0;
        if ((choice != nullptr || phase_ == Phase::circling) && std::ssize(path_) > length_) {
            phase_ = Phase::circling;
        } else if (std::vector<Cell> circuit = circuitThroughSnake(round, floor_, noTolls_);
                   !circuit.empty()) {
            path_ = std::move(circuit);
            phase_ = Phase::circling;
        } else {
            path_.resize(phase_ == Phase::offCircuit ? path_.size() : 0);
            Escape escape = findEscape(round, floor_, path_, random_);
            // A meal on the way may have spoilt the path.
            if (!escape.isSafe && !path_.empty()) {
                Escape other = findEscape(round, floor_, {}, random_);
                escape = other.isSafe ? std::move(other) : std::move(escape);
            }
            path_ = std::move(escape.path);
            phase_ = Phase::offCircuit;
        }
    }

    // Food that can replace the circuit's next cell costs nothing, and needs no search.
    void swapFoodIn(const Round& round) {
        const Cell food = round.foodCell();
        if (floor_.areNeighbours(round.snake().head(), food) &&
            floor_.areNeighbours(food, path_[(round.snake().body().size() + 1) % path_.size()]) &&
            std::ranges::count(path_, food) == 0) {
            path_[round.snake().body().size()] = food;
        }
    }

    void tryForFood(const Round& round) {
        std::vector<Cell> toFood = pathToFood(round, floor_);
        if (toFood.empty()) {
            return;
        }
        Circuit circuit{.cells = reroutedThroughFood(round), .crossings = crossings_};
        const int lap = static_cast<int>(path_.size());
        Risk risk = Risk::game;
        if (circuit.size() > length_ + 1) {
            risk = losesLittle(circuit.size()) ? Risk::fewCells : Risk::manyCells;
        } else if (Escape escape = escapeWithFood(round, toFood); escape.isSafe) {
            toFood = std::move(escape.path);
            risk = 2 * length_ < lap ? Risk::fewCells : Risk::manyCells;
            circuit.cells.clear();
        }
        if (risk > acceptableRisk()) {
            return;
        }
        if (circuit.cells.empty()) {
            path_ = std::move(toFood);
            phase_ = Phase::offCircuit;
        } else {
            findSpares(floor_, circuit);
            planner_.emplace(round.board(), std::move(circuit));
            phase_ = Phase::planning;
        }
    }

    // A circuit through the snake and the food. Empty if none was found.
    std::vector<Cell> reroutedThroughFood(const Round& round) {
        HillClimber climber = climberOn(path_, round, noTolls_);
        if (!climber.takeIn(round.foodCell(), kAttemptsToTakeIn)) {
            return {};
        }
        climber.lengthen(kAttemptsToLengthen);
        return climber.cells();
    }

    Escape escapeWithFood(const Round& round, std::span<const Cell> toFood) {
        std::vector<Cell> circuit = circuitBesideFood(round);
        if (std::ssize(circuit) > length_ + 1) {
            if (Escape transfer = findTransfer(round, floor_, std::move(circuit));
                transfer.isSafe) {
                return transfer;
            }
        }
        return findEscape(round, floor_, toFood, random_);
    }

    // A long circuit, as if there were no snake. It grows from the square nearest to the food that
    // is wholly off the snake's own circuit. Empty if there is none.
    std::vector<Cell> circuitBesideFood(const Round& round) {
        CellArray<std::uint8_t> isOnCircuit(floor_.mapSize().area());
        for (const Cell cell : path_) {
            isOnCircuit[cell] = 1;
        }
        const auto isOff = [&](Cell cell) { return isOnCircuit[cell] == 0; };
        for (const Cell first : round.board().roomFrom(round.foodCell(), floor_.size(), isOff)) {
            const std::array square = floor_.squareAt(first);
            if (floor_.hasSquare(first) && std::ranges::all_of(square, isOff)) {
                CycleCover cover(floor_);
                cover.addCycle(square);
                HillClimber climber(std::move(cover), first, random_);
                climber.takeIn(round.foodCell(), kAttemptsToTakeIn);
                climber.lengthen(kAttemptsToLengthen);
                return climber.cells();
            }
        }
        return {};
    }

    // Changes the free part of the circuit, for another shape may be easier to reroute.
    void reshape(const Round& round) {
        const int mostFree = longestLap_ - length_;
        const CellArray<int> tolls =
            tollsNearFood(round, floor_, movesCircled_ / longestLap_, mostFree);
        // After a lap, the pilot often starts again from the cheapest path back to the tail.
        const std::vector<Cell> cheapest =
            movesCircled_ > std::ssize(path_) ? circuitThroughSnake(round, floor_, tolls) : path_;
        const bool clears = tollOf(cheapest, tolls) < tollOf(path_, tolls);
        HillClimber climber =
            climberOn(clears || random_.below(2) == 0 ? cheapest : path_, round, tolls);
        climber.lengthen(kAttemptsToLengthen);
        std::vector<Cell> cells = climber.cells();
        std::ranges::rotate(cells, std::ranges::find(cells, round.snake().tail()));
        const bool keepsEnoughFree =
            100 * (climber.length() - length_) > kLeastFreePercent * mostFree;
        if (cells != path_ && (losesLittle(climber.length()) || (clears && keepsEnoughFree))) {
            path_ = std::move(cells);
            reshapedAt_ = movesCircled_;
        }
    }

    // The climber leaves the snake where it is, and takes in no cell that has a toll.
    HillClimber climberOn(std::span<const Cell> circuit, const Round& round,
                          const CellArray<int>& tolls) {
        CycleCover cover(floor_);
        cover.addCycle(circuit);
        for (const Cell cell : floor_.cells()) {
            if (tolls[cell] > 0 && cover.isHole(cell)) {
                cover.pin(cell);
            }
        }
        // The head and the tail are not pinned, so that the circuit may change beside them. A snake
        // of two cells has no others, and its tail is pinned.
        const std::size_t last = std::max<std::size_t>(round.snake().body().size() - 2, 1);
        for (std::size_t at = 1; at <= last; ++at) {
            cover.pin(round.snake().body()[at]);
        }
        return {std::move(cover), round.snake().body()[1], random_};
    }

    int movesPerReshape() const {
        const int lap = static_cast<int>(path_.size());
        const int toOverlap =
            std::max((lap - length_) / kReshapesPerStretch, lap / kMostReshapesPerLap);
        return std::min(lap / kReshapesPerLap, movesCircled_ < lap ? lap : toOverlap) + 1;
    }

    bool losesLittle(int newLap) const {
        const int lap = static_cast<int>(path_.size());
        return lap - newLap <= (lap - length_) / kLittleLossDivisor;
    }

    Risk acceptableRisk() const {
        const int lap = static_cast<int>(path_.size());
        if (movesCircled_ >= reshapedAt_ + kMostLapsUnchanged * lap ||
            movesCircled_ > kMostMovesPerCell * floor_.size()) {
            return Risk::game;
        }
        return movesCircled_ < lap ? Risk::fewCells : Risk::manyCells;
    }

    Floor floor_;
    CellArray<int> noTolls_;
    std::vector<Cell> crossings_;
    Random random_{0};
    std::optional<Planner> planner_;

    Phase phase_ = Phase::undecided;
    std::int64_t updatedAt_ = -1;  // a count of the game's moves
    int length_ = 0;
    std::vector<Cell> path_;  // while circling, from the tail round; off the circuit, what is left
    int movesCircled_ = 0;
    int reshapedAt_ = 0;
    int longestLap_ = 0;  // since it began to circle
};

}  // namespace

std::unique_ptr<Pilot> newReroutingPlanner(const Board& board, Circuit circuit) {
    return std::make_unique<ReroutingPlanner>(board, std::move(circuit));
}

}  // namespace snake
